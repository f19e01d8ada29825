{ The outcome of a run, and telling its listeners. }

constructor TTestFailure.CreateFailure(Test: TTest; Raised: Exception; LastStep: TTestStep; Address: Pointer);
const
  Steps: array[TTestStep] of string = ('[SETUP] ', '', '[TEARDOWN] ', '');
begin
  ExceptionMessage := Steps[LastStep] + Raised.Message;
  ExceptionClass := Raised.ClassType;
  ExceptionClassName := Raised.ClassName;
  IsFailure := Raised is EAssertionFailedError;
  IsIgnoredTest := Raised is EIgnoredTest;
  TestLastStep := LastStep;
  LocationInfo := BackTraceStrFunc(Address);
  AsString := Test.TestSuiteName + '.' + Test.TestName + ': ' + ExceptionMessage;
end;

procedure RunBareCase(Test: TTest; Outcome: TTestResult);
begin
  TTestCase(Test).RunBare;
end;

function TTestResult.GetNumberOfFailures: Integer;
begin
  Result := FFailures.Count;
end;

function TTestResult.GetNumberOfErrors: Integer;
begin
  Result := FErrors.Count;
end;

function TTestResult.GetNumberOfIgnoredTests: Integer;
begin
  Result := FIgnoredTests.Count;
end;

function TTestResult.GetNumberOfSkippedTests: Integer;
begin
  Result := FSkippedTests.Count;
end;

constructor TTestResult.Create;
begin
  FFailures := TFPList.Create;
  FErrors := TFPList.Create;
  FIgnoredTests := TFPList.Create;
  FSkippedTests := TFPList.Create;
  FListeners := TFPList.Create;
  FStartingTime := Now;
end;

destructor TTestResult.Destroy;
begin
  ClearErrorLists;
  FFailures.Free;
  FErrors.Free;
  FIgnoredTests.Free;
  FSkippedTests.Free;
  FListeners.Free;
  inherited;
end;

procedure TTestResult.ClearErrorLists;
begin
  FFailures.AddList(FErrors);
  FFailures.AddList(FIgnoredTests);
  FreeObjects(FFailures);
  FFailures.Clear;
  FErrors.Clear;
  FIgnoredTests.Clear;
end;

procedure TTestResult.AddListener(Listener: ITestListener);
begin
  FListeners.Add(Pointer(Listener));
end;

procedure TTestResult.RemoveListener(Listener: ITestListener);
begin
  FListeners.Remove(Pointer(Listener));
end;

procedure TTestResult.AddToSkipList(Test: TTestCase);
begin
  FSkippedTests.Add(Test);
end;

procedure TTestResult.RemoveFromSkipList(Test: TTestCase);
begin
  FSkippedTests.Remove(Test);
end;

function TTestResult.SkipTest(Test: TTestCase): Boolean;
begin
  Result := FSkippedTests.IndexOf(Test) >= 0;
end;

procedure TTestResult.AddFailure(Test: TTest; Raised: EAssertionFailedError; List: TFPList; Address: Pointer);
var
  Listener: Pointer;
begin
  List.Add(TTestFailure.CreateFailure(Test, Raised, Test.LastStep, Address));
  for Listener in FListeners do
    ITestListener(Listener).AddFailure(Test, TTestFailure(List.Last));
end;

procedure TTestResult.AddError(Test: TTest; Raised: Exception; Address: Pointer);
var
  Listener: Pointer;
begin
  FErrors.Add(TTestFailure.CreateFailure(Test, Raised, Test.LastStep, Address));
  for Listener in FListeners do
    ITestListener(Listener).AddError(Test, TTestFailure(FErrors.Last));
end;

procedure TTestResult.StartTest(Test: TTest);
var
  Listener: Pointer;
begin
  Inc(FRunTests, Test.CountTestCases);
  for Listener in FListeners do
    ITestListener(Listener).StartTest(Test);
end;

procedure TTestResult.EndTest(Test: TTest);
var
  Listener: Pointer;
begin
  for Listener in FListeners do
    ITestListener(Listener).EndTest(Test);
end;

procedure TTestResult.StartTestSuite(Suite: TTestSuite);
var
  Listener: Pointer;
begin
  for Listener in FListeners do
    ITestListener(Listener).StartTestSuite(Suite);
end;

procedure TTestResult.EndTestSuite(Suite: TTestSuite);
var
  Listener: Pointer;
begin
  for Listener in FListeners do
    ITestListener(Listener).EndTestSuite(Suite);
end;

procedure TTestResult.RunProtected(Test: TTest; Guarded: TProtect);
begin
  try
    Guarded(Test, Self);
  except
    on Raised: EIgnoredTest do
      AddFailure(Test, Raised, FIgnoredTests, ExceptAddr);
    on Raised: EAssertionFailedError do
      AddFailure(Test, Raised, FFailures, ExceptAddr);
    on Raised: Exception do
      AddError(Test, Raised, ExceptAddr);
  end;
end;

procedure TTestResult.Run(Test: TTestCase);
begin
  if SkipTest(Test) then
    Exit;
  StartTest(Test);
  RunProtected(Test, @RunBareCase);
  EndTest(Test);
end;

function TTestResult.WasSuccessful: Boolean;
begin
  Result := FFailures.Count + FErrors.Count = 0;
end;
