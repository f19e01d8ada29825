{ Tests, suites of them, and the outcome of a run. }

type
  { The layout of a class's published methods. }
  TPublishedMethods = packed record
    Count: DWord;
    Entries: array[0..0] of packed record
      Name: PShortString;
      Address: CodePointer;
    end;
  end;
  PPublishedMethods = ^TPublishedMethods;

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

constructor TTestResult.Create;
begin
  FFailures := TFPList.Create;
  FErrors := TFPList.Create;
  FIgnoredTests := TFPList.Create;
end;

destructor TTestResult.Destroy;
var
  Failure: Pointer;
begin
  FFailures.AddList(FErrors);
  FFailures.AddList(FIgnoredTests);
  for Failure in FFailures do
    TObject(Failure).Free;
  FFailures.Free;
  FErrors.Free;
  FIgnoredTests.Free;
  inherited;
end;

procedure TTestResult.AddFailure(Test: TTest; Raised: Exception);
var
  Failure: TTestFailure;
begin
  Failure := TTestFailure.Create;
  Failure.ExceptionMessage := Raised.Message;
  Failure.ExceptionClassName := Raised.ClassName;
  Failure.AsString := Test.TestSuiteName + '.' + Test.TestName + ': ' + Raised.Message;
  if Raised is EIgnoredTest then
    FIgnoredTests.Add(Failure)
  else if Raised is EAssertionFailedError then
    FFailures.Add(Failure)
  else
    FErrors.Add(Failure);
end;

function TTestResult.WasSuccessful: Boolean;
begin
  Result := FFailures.Count + FErrors.Count = 0;
end;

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
  if SameText(Path, FTestName) or SameText(Path, FTestSuiteName + '.' + FTestName) then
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
    CheckRaised(FExpectationLabel, FExpectedException, ExceptObject, FExpectedMessage);
    Exit;
  end;
  if FExpectedException <> nil then
    CheckRaised(FExpectationLabel, FExpectedException, nil, '');
end;

procedure TTestCase.RunBare;
begin
  SetUp;
  try
    RunTest;
  finally
    TearDown;
  end;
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
  Inc(Outcome.FRunTests);
  try
    RunBare;
  except
    on Raised: Exception do
      Outcome.AddFailure(Self, Raised);
  end;
end;

procedure TTestCase.ExpectException(Expected: TClass; const Message: string);
begin
  ExpectException('', Expected, Message);
end;

procedure TTestCase.ExpectException(const Msg: string; Expected: TClass; const Message: string);
begin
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
  for Each in FTests do
    Each.Run(Outcome);
end;

procedure GetMethodList(AClass: TClass; Names: TStrings);
var
  Table: PPublishedMethods;
  I: Integer;
begin
  if AClass = nil then
    Exit;
  GetMethodList(AClass.ClassParent, Names);
  Table := PPointer(Pointer(AClass) + vmtMethodTable)^;
  if Table <> nil then
    for I := 0 to Integer(Table^.Count) - 1 do
      if Names.IndexOf(Table^.Entries[I].Name^) < 0 then
        Names.Add(Table^.Entries[I].Name^);
end;
