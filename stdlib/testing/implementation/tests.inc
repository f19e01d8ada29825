{ Tests, and suites of them. }

function TTest.CountTestCases: Integer;
begin
  Result := 1;
end;

function TTest.GetChildTestCount: Integer;
begin
  Result := 0;
end;

function TTest.GetChildTest(Index: Integer): TTest;
begin
  Result := nil;
end;

function TTest.FindTest(const Path: string): TTest;
var
  I: Integer;
begin
  if SameText(Path, TestName) or SameText(Path, TestSuiteName + '.' + TestName) then
    Exit(Self);
  Result := nil;
  for I := 0 to GetChildTestCount - 1 do
    if Result = nil then
      Result := GetChildTest(I).FindTest(Path);
end;

procedure TTestCase.SetUp;
begin
end;

procedure TTestCase.TearDown;
begin
end;

procedure TTestCase.RunTest;
var
  Method: TMethod;
begin
  Method.Code := MethodAddress(TestName);
  Method.Data := Self;
  AssertNotNull('Method <' + TestName + '> not found', Method.Code);
  FExpectedException := nil;
  try
    TRunMethod(Method)();
  except
    if FExpectedException = nil then
      raise;
    CheckRaised(FExpectationLabel, FExpectedException, ExceptObject, FExpectedMessage, FExpectedContext);
    Exit;
  end;
  if FExpectedException <> nil then
    CheckRaised(FExpectationLabel, FExpectedException, nil, '');
end;

procedure TTestCase.RunBare;
begin
  FLastStep := stSetUp;
  SetUp;
  try
    FLastStep := stRunTest;
    AssertCount := 0;
    RunTest;
    if CheckAssertCalled and (AssertCount = 0) then
      Fail('Assert not called during test.');
    FLastStep := stTearDown;
  finally
    TearDown;
  end;
  FLastStep := stNothing;
end;

constructor TTestCase.Create;
begin
end;

constructor TTestCase.CreateWith(const ATestName, ASuiteName: string);
begin
  Create;
  TestName := ATestName;
  TestSuiteName := ASuiteName;
end;

constructor TTestCase.CreateWithName(const ATestName: string);
begin
  CreateWith(ATestName, ClassName);
end;

class function TTestCase.Suite: TTest;
begin
  Result := TTestSuite.Create(Self);
end;

procedure TTestCase.Run(Outcome: TTestResult);
begin
  Outcome.Run(Self);
end;

procedure TTestCase.ExpectException(Expected: TClass; const Message: string; HelpContext: Integer);
begin
  ExpectException('', Expected, Message, HelpContext);
end;

procedure TTestCase.ExpectException(const Msg: string; Expected: TClass; const Message: string; HelpContext: Integer);
begin
  FExpectedContext := HelpContext;
  FExpectationLabel := Msg;
  FExpectedException := Expected;
  FExpectedMessage := Message;
end;

constructor TTestSuite.Create(const AName: string);
begin
  TestName := AName;
end;

constructor TTestSuite.Create(AClass: TClass);
begin
  Create(AClass, AClass.ClassName);
end;

constructor TTestSuite.Create(AClass: TClass; const AName: string);
var
  Names: TStringList;
  Name: string;
begin
  TestName := AName;
  Names := TStringList.Create;
  try
    GetMethodList(AClass, Names);
    for Name in Names do
      AddTest(TTestCaseClass(AClass).CreateWith(Name, AName));
  finally
    Names.Free;
  end;
end;

destructor TTestSuite.Destroy;
var
  Each: TTest;
begin
  for Each in FTests do
    if OwnsTests then
      Each.Free;
  inherited;
end;

procedure TTestSuite.AddTest(Added: TTest);
begin
  Insert(Added, FTests, Length(FTests));
end;

procedure TTestSuite.AddTestSuiteFromClass(AClass: TClass);
begin
  AddTest(TTestSuite.Create(AClass));
end;

function TTestSuite.CountTestCases: Integer;
var
  Each: TTest;
begin
  Result := 0;
  for Each in FTests do
    Inc(Result, Each.CountTestCases);
end;

function TTestSuite.GetChildTestCount: Integer;
begin
  Result := Length(FTests);
end;

function TTestSuite.GetChildTest(Index: Integer): TTest;
begin
  Result := FTests[Index];
end;

procedure TTestSuite.Run(Outcome: TTestResult);
var
  Each: TTest;
begin
  if FTests = nil then
    Exit;
  Outcome.StartTestSuite(Self);
  for Each in FTests do
    RunTest(Each, Outcome);
  Outcome.EndTestSuite(Self);
end;

function TTest.GetTestName: string;
begin
  Result := FTestName;
end;

procedure TTest.SetTestName(const Value: string);
begin
  FTestName := Value;
end;

function TTest.GetTestSuiteName: string;
begin
  Result := FTestSuiteName;
end;

procedure TTest.SetTestSuiteName(const Value: string);
begin
  FTestSuiteName := Value;
end;

function TTest.GetEnableIgnores: Boolean;
begin
  Result := not FRunsIgnored;
end;

procedure TTest.SetEnableIgnores(Value: Boolean);
var
  I: Integer;
begin
  FRunsIgnored := not Value;
  for I := 0 to GetChildTestCount - 1 do
    GetChildTest(I).EnableIgnores := Value;
end;

procedure TTest.Ignore(const Msg: string);
begin
  if EnableIgnores then
    raise EIgnoredTest.Create(Msg);
end;

function TTestCase.CreateResultAndRun: TTestResult;
begin
  Result := TTestResult.Create;
  Run(Result);
end;

function TTestSuite.GetOwnsTests: Boolean;
begin
  Result := not FKeepsTests;
end;

procedure TTestSuite.SetOwnsTests(Value: Boolean);
begin
  FKeepsTests := not Value;
end;

constructor TTestSuite.Create(const AClasses: array of TClass);
var
  Each: TClass;
begin
  for Each in AClasses do
    AddTestSuiteFromClass(Each);
end;

procedure TTestSuite.RunTest(Which: TTest; Outcome: TTestResult);
begin
  Which.Run(Outcome);
end;
