{ Tests that wrap another, as to set something up once for a whole suite. }
unit TestDecorator;

interface

uses
  FPCUnit;

type
  { It owns the test. }
  TTestDecorator = class(TTest)
  private
    FTest: TTest;
  public
    constructor Create(ATest: TTest); virtual;
    destructor Destroy; override;
    function CountTestCases: Integer; override;
    function GetChildTestCount: Integer; override;
    function GetChildTest(Index: Integer): TTest; override;
    procedure BasicRun(Outcome: TTestResult); virtual;
    procedure Run(Outcome: TTestResult); override;
    property Test: TTest read FTest;
  end;

  TTestSetup = class(TTestDecorator)
  protected
    procedure OneTimeSetup; virtual; abstract;
    procedure OneTimeTearDown; virtual; abstract;
  public
    procedure Run(Outcome: TTestResult); override;
  end;

implementation

procedure RunWithSetup(Test: TTest; Outcome: TTestResult);
begin
  TTestSetup(Test).OneTimeSetup;
  try
    TTestSetup(Test).BasicRun(Outcome);
  finally
    TTestSetup(Test).OneTimeTearDown;
  end;
end;

constructor TTestDecorator.Create(ATest: TTest);
begin
  FTest := ATest;
  TestName := ATest.TestName;
  TestSuiteName := ATest.TestSuiteName;
end;

destructor TTestDecorator.Destroy;
begin
  FTest.Free;
  inherited;
end;

function TTestDecorator.CountTestCases: Integer;
begin
  Result := FTest.CountTestCases;
end;

function TTestDecorator.GetChildTestCount: Integer;
begin
  Result := 1;
end;

function TTestDecorator.GetChildTest(Index: Integer): TTest;
begin
  Result := FTest;
end;

procedure TTestDecorator.BasicRun(Outcome: TTestResult);
begin
  FTest.Run(Outcome);
end;

procedure TTestDecorator.Run(Outcome: TTestResult);
begin
  BasicRun(Outcome);
end;

procedure TTestSetup.Run(Outcome: TTestResult);
begin
  Outcome.RunProtected(Self, @RunWithSetup);
end;

end.
