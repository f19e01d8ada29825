{ FPCUnit finds published methods, and tells failures from errors. }

uses
  SysUtils, FPCUnit, TestRegistry;
type
  TSums = class(TTestCase)
  protected
    procedure SetUp; override;
  published
    procedure Passes;
    procedure Fails;
    procedure Raises;
    procedure Expects;
  end;

procedure TSums.SetUp;
begin
  Write(TestName, ' ');
end;

procedure TSums.Passes;
begin
  AssertEquals('sum', 4, 2 + 2);
end;

procedure TSums.Fails;
begin
  AssertEquals('sum', 5, 2 + 2);
end;

procedure TSums.Raises;
begin
  StrToInt('four');
end;

procedure TSums.Expects;
begin
  ExpectException(EConvertError);
  Raises;
end;

var
  Outcome: TTestResult;
begin
  RegisterTest(TSums);
  Outcome := TTestResult.Create;
  GetTestRegistry.Run(Outcome);
  WriteLn(Outcome.RunTests, Outcome.NumberOfFailures, Outcome.NumberOfErrors);
  WriteLn(TTestFailure(Outcome.Failures[0]).AsString);
  Outcome.Free;
end.
