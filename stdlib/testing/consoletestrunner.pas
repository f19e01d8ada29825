{ An application that runs the registered tests and reports in plain text. Its exit status has bit 0 set after a
  failure, and bit 1 after an error. }
unit ConsoleTestRunner;

interface

uses
  SysUtils, Classes, CustApp, FPCUnit, TestRegistry;

type
  TFormat = (fPlain, fLatex, fXML, fPlainNoTiming);

  TTestRunner = class(TCustomApplication)
  private
    procedure ListTests(Test: TTest; const Indent: string);
    procedure ListFailures(const Heading: string; Failures: TFPList);
    procedure Refuse(const Complaint: string);
  protected
    procedure DoTestRun(Test: TTest); virtual;
    procedure DoRun; override;
  end;

var
  DefaultFormat: TFormat = fPlain;
  DefaultRunAllTests: Boolean;

implementation

procedure TTestRunner.ListTests(Test: TTest; const Indent: string);
var
  I: Integer;
begin
  WriteLn(Indent, Test.TestName);
  for I := 0 to Test.GetChildTestCount - 1 do
    ListTests(Test.GetChildTest(I), Indent + '  ');
end;

procedure TTestRunner.ListFailures(const Heading: string; Failures: TFPList);
var
  Failure: Pointer;
begin
  if Failures.Count > 0 then
    WriteLn(LineEnding, 'List of ', Heading, ':');
  for Failure in Failures do
    WriteLn('  ', TTestFailure(Failure).AsString, ' (', TTestFailure(Failure).ExceptionClassName, ')');
end;

procedure TTestRunner.Refuse(const Complaint: string);
begin
  WriteLn(StdErr, Complaint);
  ExitCode := 2;
end;

procedure TTestRunner.DoTestRun(Test: TTest);
var
  Outcome: TTestResult;
begin
  Outcome := TTestResult.Create;
  try
    Test.Run(Outcome);
    WriteLn('Number of run tests: ', Outcome.RunTests);
    WriteLn('Number of errors:    ', Outcome.NumberOfErrors);
    WriteLn('Number of failures:  ', Outcome.NumberOfFailures);
    ListFailures('errors', Outcome.Errors);
    ListFailures('failures', Outcome.Failures);
    ListFailures('ignored tests', Outcome.IgnoredTests);
    ExitCode := Ord(Outcome.NumberOfFailures > 0) + 2 * Ord(Outcome.NumberOfErrors > 0);
  finally
    Outcome.Free;
  end;
end;

procedure TTestRunner.DoRun;
begin
  Terminate;
  if HasOption('format') and not GetOptionValue('format').StartsWith('plain', True) then
    Refuse('not implemented: the format ' + GetOptionValue('format'))
  else if HasOption('l', 'list') then
    ListTests(GetTestRegistry, '')
  else if HasOption('suite') and (GetTestRegistry.FindTest(GetOptionValue('suite')) = nil) then
    Refuse('There is no test or suite ' + GetOptionValue('suite'))
  else if HasOption('suite') then
    DoTestRun(GetTestRegistry.FindTest(GetOptionValue('suite')))
  else if HasOption('a', 'all') or (DefaultRunAllTests and not HasOption('h', 'help')) then
    DoTestRun(GetTestRegistry)
  else
    WriteLn('Options: --all, --suite=NAME, --list, --format=plain');
end;

end.
