{ The program that `pxx test` puts around a package's FPCUnit cases. With no argument it lists them. With the
  number of one it runs that, and ends its output with a verdict, which a case that halts cannot give. }
program PxxTestRunner;

{$mode objfpc}{$H+}

uses
  SysUtils, Classes, FPCUnit, TestRegistry {UNITS};

var
  PxxCases: array of FPCUnit.TTest;
  PxxNames: array of string;

{ A decorator is one case, so that what it sets up is there for all its tests. }
procedure PxxCollect(Test: FPCUnit.TTest; const Path: string);
var
  I: Integer;
begin
  if Test is FPCUnit.TTestSuite then
    for I := 0 to Test.GetChildTestCount - 1 do
      PxxCollect(Test.GetChildTest(I), Path + '.' + Test.GetChildTest(I).TestName)
  else
  begin
    System.Insert(Test, PxxCases, Length(PxxCases));
    System.Insert(System.Copy(Path, 2, Length(Path)), PxxNames, Length(PxxNames));
  end;
end;

procedure PxxTell(const Verdict: string; Causes: Classes.TFPList);
var
  I: Integer;
begin
  for I := 0 to Causes.Count - 1 do
    with FPCUnit.TTestFailure(Causes[I]) do
      if Verdict = 'error' then
        WriteLn(#10'pxx-test: error ', ExceptionClassName, ': ', ExceptionMessage)
      else
        WriteLn(#10'pxx-test: ', Verdict, ' ', ExceptionMessage);
end;

procedure PxxRun(Test: FPCUnit.TTest);
var
  Outcome: FPCUnit.TTestResult;
begin
  Outcome := FPCUnit.TTestResult.Create;
  Test.Run(Outcome);
  PxxTell('error', Outcome.Errors);
  PxxTell('failed', Outcome.Failures);
  PxxTell('ignored', Outcome.IgnoredTests);
  WriteLn(#10'pxx-test: done');
  Outcome.Free;
end;

var
  PxxName: string;
begin
  {REGISTRATIONS}
  PxxCollect(TestRegistry.GetTestRegistry, '');
  if ParamCount > 0 then
    PxxRun(PxxCases[SysUtils.StrToInt(ParamStr(1))])
  else
    for PxxName in PxxNames do
      WriteLn(#10'pxx-test: case ', PxxName);
end.
