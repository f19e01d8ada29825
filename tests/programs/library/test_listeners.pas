program TestListeners;

uses
  SysUtils, FPCUnit, TestUtils, TestDecorator;

type
  TCases = class(TTestCase)
  published
    procedure Passes;
    procedure Fails;
    procedure Raises;
  end;

  TOnce = class(TTestSetup)
    procedure OneTimeSetup; override;
    procedure OneTimeTearDown; override;
  end;

  TPrinter = class(TNoRefCountObject, ITestListener)
    procedure AddFailure(Test: TTest; Failure: TTestFailure);
    procedure AddError(Test: TTest; Error: TTestFailure);
    procedure StartTest(Test: TTest);
    procedure EndTest(Test: TTest);
    procedure StartTestSuite(Suite: TTestSuite);
    procedure EndTestSuite(Suite: TTestSuite);
  end;

procedure TCases.Passes;
begin
  CheckIs(Self, TTestCase);
end;

procedure TCases.Fails;
begin
  AssertTrue('as planned', False);
end;

procedure TCases.Raises;
begin
  StrToInt('x');
end;

procedure TOnce.OneTimeSetup;
begin
  WriteLn('set up');
end;

procedure TOnce.OneTimeTearDown;
begin
  WriteLn('torn down');
end;

procedure TPrinter.AddFailure(Test: TTest; Failure: TTestFailure);
begin
  Write(' failed: ', Failure.AsString, ' ', Failure.IsFailure);
end;

procedure TPrinter.AddError(Test: TTest; Error: TTestFailure);
begin
  Write(' raised ', Error.ExceptionClassName, ' ', Error.IsFailure);
end;

procedure TPrinter.StartTest(Test: TTest);
begin
  Write(Test.TestName);
end;

procedure TPrinter.EndTest(Test: TTest);
begin
  WriteLn;
end;

procedure TPrinter.StartTestSuite(Suite: TTestSuite);
begin
  WriteLn('start of ', Suite.TestName);
end;

procedure TPrinter.EndTestSuite(Suite: TTestSuite);
begin
  WriteLn('end of ', Suite.TestName);
end;

var
  Tests: TTest;
  Outcome: TTestResult;
  Printer: TPrinter;
begin
  Tests := TOnce.Create(TTestSuite.Create(TCases));
  Outcome := TTestResult.Create;
  Printer := TPrinter.Create;
  Outcome.AddListener(Printer);
  Tests.Run(Outcome);
  WriteLn(Outcome.RunTests, ' ', Outcome.NumberOfFailures, ' ', Outcome.NumberOfErrors);
  Outcome.Free;
  Printer.Free;
  Tests.Free;
end.
