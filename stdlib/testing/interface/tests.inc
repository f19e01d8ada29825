{ Tests, and suites of them. }

  {$push}{$M+}
  TTest = class(TAssert)
  private
    FTestName, FTestSuiteName: string;
    FRunsIgnored: Boolean;
  protected
    FLastStep: TTestStep;
    function GetTestName: string; virtual;
    procedure SetTestName(const Value: string); virtual;
    function GetTestSuiteName: string; virtual;
    procedure SetTestSuiteName(const Value: string); virtual;
    function GetEnableIgnores: Boolean; virtual;
    procedure SetEnableIgnores(Value: Boolean); virtual;
  public
    procedure Run(Outcome: TTestResult); virtual; abstract;
    function CountTestCases: Integer; virtual;
    function GetChildTestCount: Integer; virtual;
    function GetChildTest(Index: Integer): TTest; virtual;
    { By a test's or a suite's name, or by a path of them with points between. }
    function FindTest(const Path: string): TTest;
    procedure Ignore(const Msg: string);
    property TestName: string read GetTestName write SetTestName;
    property TestSuiteName: string read GetTestSuiteName write SetTestSuiteName;
    property LastStep: TTestStep read FLastStep;
    property EnableIgnores: Boolean read GetEnableIgnores write SetEnableIgnores;
  end;
  {$pop}

  TTestCase = class(TTest)
  private
    FExpectedException: TClass;
    FExpectedContext: Integer;
    FExpectedMessage, FExpectationLabel: string;
  protected
    procedure SetUp; virtual;
    procedure TearDown; virtual;
    procedure RunTest; virtual;
    procedure RunBare; virtual;
  public
    { Whether a test that asserts nothing fails. }
    class var CheckAssertCalled: Boolean;
    constructor Create; virtual;
    constructor CreateWith(const ATestName, ASuiteName: string); virtual;
    constructor CreateWithName(const ATestName: string); virtual;
    class function Suite: TTest; virtual;
    procedure Run(Outcome: TTestResult); override;
    procedure ExpectException(Expected: TClass; const Message: string = ''; HelpContext: Integer = 0); overload;
    procedure ExpectException(const Msg: string; Expected: TClass; const Message: string = '';
      HelpContext: Integer = 0); overload;
    function CreateResultAndRun: TTestResult; virtual;
    property ExpectedExceptionMessage: string read FExpectedMessage;
    property ExpectedException: TClass read FExpectedException;
  end;
  TTestCaseClass = class of TTestCase;

  { It owns its tests. }
  TTestSuite = class(TTest)
  private
    FTests: array of TTest;
    FKeepsTests: Boolean;
    function GetOwnsTests: Boolean;
    procedure SetOwnsTests(Value: Boolean);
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
    constructor Create(const AClasses: array of TClass); overload;
    procedure RunTest(Which: TTest; Outcome: TTestResult); virtual;
    property Test[Index: Integer]: TTest read GetChildTest; default;
    property OwnsTests: Boolean read GetOwnsTests write SetOwnsTests;
    property ChildTestCount: Integer read GetChildTestCount;
  end;
