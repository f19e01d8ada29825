{ The outcome of a run, and those who listen to it. The section of types goes on in tests.inc. }

type
  TTest = class;
  TTestCase = class;
  TTestSuite = class;
  TTestResult = class;
  TTestStep = (stSetUp, stRunTest, stTearDown, stNothing);
  TProtect = procedure(Test: TTest; Outcome: TTestResult);

  TTestFailure = class
    AsString, ExceptionMessage, ExceptionClassName, LocationInfo, FailedMethodName, SourceUnitName: string;
    ExceptionClass: TClass;
    IsFailure, IsIgnoredTest: Boolean;
    LineNumber: LongInt;
    TestLastStep: TTestStep;
    constructor CreateFailure(Test: TTest; Raised: Exception; LastStep: TTestStep; Address: Pointer = nil);
  end;

  ITestListener = interface
    ['{0CE9D3AE-882A-D811-9401-ADEB5E4C7FC1}']
    procedure AddFailure(Test: TTest; Failure: TTestFailure);
    procedure AddError(Test: TTest; Error: TTestFailure);
    procedure StartTest(Test: TTest);
    procedure EndTest(Test: TTest);
    procedure StartTestSuite(Suite: TTestSuite);
    procedure EndTestSuite(Suite: TTestSuite);
  end;

  { The lists hold a TTestFailure for each test that did not pass. }
  TTestResult = class
  private
    FRunTests: Integer;
    FFailures, FErrors, FIgnoredTests, FSkippedTests, FListeners: TFPList;
    FStartingTime: TDateTime;
    function GetNumberOfFailures: Integer;
    function GetNumberOfErrors: Integer;
    function GetNumberOfIgnoredTests: Integer;
    function GetNumberOfSkippedTests: Integer;
  public
    constructor Create; virtual;
    destructor Destroy; override;
    procedure ClearErrorLists;
    { A listener is not kept alive. }
    procedure AddListener(Listener: ITestListener);
    procedure RemoveListener(Listener: ITestListener);
    procedure AddToSkipList(Test: TTestCase);
    procedure RemoveFromSkipList(Test: TTestCase);
    function SkipTest(Test: TTestCase): Boolean;
    procedure AddFailure(Test: TTest; Raised: EAssertionFailedError; List: TFPList; Address: Pointer);
    procedure AddError(Test: TTest; Raised: Exception; Address: Pointer);
    procedure StartTest(Test: TTest);
    procedure EndTest(Test: TTest);
    procedure StartTestSuite(Suite: TTestSuite);
    procedure EndTestSuite(Suite: TTestSuite);
    procedure RunProtected(Test: TTest; Guarded: TProtect);
    procedure Run(Test: TTestCase);
    function WasSuccessful: Boolean;
    property RunTests: Integer read FRunTests;
    property Failures: TFPList read FFailures;
    property Errors: TFPList read FErrors;
    property IgnoredTests: TFPList read FIgnoredTests;
    property Listeners: TFPList read FListeners;
    property StartingTime: TDateTime read FStartingTime;
    property NumberOfFailures: Integer read GetNumberOfFailures;
    property NumberOfErrors: Integer read GetNumberOfErrors;
    property NumberOfIgnoredTests: Integer read GetNumberOfIgnoredTests;
    property NumberOfSkippedTests: Integer read GetNumberOfSkippedTests;
  end;
