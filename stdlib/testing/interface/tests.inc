{ Tests, suites of them, and the outcome of a run. }

type
  TTest = class;

  TTestFailure = class
    AsString, ExceptionMessage, ExceptionClassName: string;
  end;

  { The lists hold a TTestFailure for each test that did not pass. }
  TTestResult = class
  private
    FRunTests: Integer;
    FFailures, FErrors, FIgnoredTests: TFPList;
    function GetNumberOfFailures: Integer;
    function GetNumberOfErrors: Integer;
    function GetNumberOfIgnoredTests: Integer;
  public
    constructor Create; virtual;
    destructor Destroy; override;
    procedure AddFailure(Test: TTest; Raised: Exception);
    function WasSuccessful: Boolean;
    property RunTests: Integer read FRunTests;
    property Failures: TFPList read FFailures;
    property Errors: TFPList read FErrors;
    property IgnoredTests: TFPList read FIgnoredTests;
    property NumberOfFailures: Integer read GetNumberOfFailures;
    property NumberOfErrors: Integer read GetNumberOfErrors;
    property NumberOfIgnoredTests: Integer read GetNumberOfIgnoredTests;
  end;

  {$push}{$M+}
  TTest = class(TAssert)
  private
    FTestName, FTestSuiteName: string;
  public
    procedure Run(Outcome: TTestResult); virtual; abstract;
    function CountTestCases: Integer; virtual;
    function GetChildTestCount: Integer; virtual;
    function GetChildTest(Index: Integer): TTest; virtual;
    { By a test's or a suite's name, or by a path of them with points between. }
    function FindTest(const Path: string): TTest;
    property TestName: string read FTestName write FTestName;
    property TestSuiteName: string read FTestSuiteName write FTestSuiteName;
  end;
  {$pop}

  TTestCase = class(TTest)
  private
    FExpectedException: TClass;
    FExpectedMessage, FExpectationLabel: string;
  protected
    procedure SetUp; virtual;
    procedure TearDown; virtual;
    procedure RunTest; virtual;
    procedure RunBare; virtual;
  public
    constructor Create; virtual;
    constructor CreateWith(const ATestName, ASuiteName: string); virtual;
    constructor CreateWithName(const ATestName: string); virtual;
    class function Suite: TTest; virtual;
    procedure Run(Outcome: TTestResult); override;
    procedure ExpectException(Expected: TClass; const Message: string = ''); overload;
    procedure ExpectException(const Msg: string; Expected: TClass; const Message: string = ''); overload;
    property ExpectedException: TClass read FExpectedException;
  end;
  TTestCaseClass = class of TTestCase;

  { It owns its tests. }
  TTestSuite = class(TTest)
  private
    FTests: array of TTest;
  public
    constructor Create(const AName: string = ''); overload;
    constructor Create(AClass: TClass); overload;
    { With a test for each published method, those of ancestors first. }
    constructor Create(AClass: TClass; const AName: string); overload;
    destructor Destroy; override;
    procedure AddTest(Added: TTest); virtual;
    procedure AddTestSuiteFromClass(AClass: TClass); virtual;
    function CountTestCases: Integer; override;
    function GetChildTestCount: Integer; override;
    function GetChildTest(Index: Integer): TTest; override;
    procedure Run(Outcome: TTestResult); override;
    property Test[Index: Integer]: TTest read GetChildTest; default;
    property ChildTestCount: Integer read GetChildTestCount;
  end;

procedure GetMethodList(AClass: TClass; Names: TStrings);
