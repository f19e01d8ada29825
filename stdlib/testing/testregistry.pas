{ The tree of all of a program's tests. }
unit TestRegistry;

interface

uses
  FPCUnit, TestDecorator;

type
  TTestDecoratorClass = class of TTestDecorator;

function GetTestRegistry: TTestSuite;
{ Points separate the suites of Path, which are made as needed. }
procedure RegisterTest(const Path: string; Test: TTest); overload;
procedure RegisterTest(const Path: string; AClass: TTestCaseClass); overload;
procedure RegisterTest(AClass: TTestCaseClass); overload;
procedure RegisterTests(const Path: string; const AClasses: array of TTestCaseClass); overload;
procedure RegisterTests(const AClasses: array of TTestCaseClass); overload;
function NumberOfRegisteredTests: LongInt;
procedure RegisterTestDecorator(Decorator: TTestDecoratorClass; AClass: TTestCaseClass);

implementation

uses
  SysUtils;

var
  Registry: TTestSuite;

function ChildSuite(Parent: TTestSuite; const Name: string): TTestSuite;
var
  I: Integer;
begin
  for I := 0 to Parent.ChildTestCount - 1 do
    if (Parent[I] is TTestSuite) and SameText(Parent[I].TestName, Name) then
      Exit(TTestSuite(Parent[I]));
  Result := TTestSuite.Create(Name);
  Parent.AddTest(Result);
end;

function GetTestRegistry: TTestSuite;
begin
  if Registry = nil then
    Registry := TTestSuite.Create;
  Result := Registry;
end;

procedure RegisterTest(const Path: string; Test: TTest);
var
  Suite: TTestSuite;
  Name: string;
begin
  Suite := GetTestRegistry;
  for Name in Path.Split(['.'], TStringSplitOptions.ExcludeEmpty) do
    Suite := ChildSuite(Suite, Name);
  Suite.AddTest(Test);
end;

procedure RegisterTest(const Path: string; AClass: TTestCaseClass);
begin
  RegisterTest(Path, TTestSuite.Create(AClass));
end;

procedure RegisterTest(AClass: TTestCaseClass);
begin
  RegisterTest('', AClass);
end;

procedure RegisterTests(const Path: string; const AClasses: array of TTestCaseClass);
var
  Each: TTestCaseClass;
begin
  for Each in AClasses do
    RegisterTest(Path, Each);
end;

procedure RegisterTests(const AClasses: array of TTestCaseClass);
begin
  RegisterTests('', AClasses);
end;

function NumberOfRegisteredTests: LongInt;
begin
  Result := GetTestRegistry.CountTestCases;
end;

procedure RegisterTestDecorator(Decorator: TTestDecoratorClass; AClass: TTestCaseClass);
begin
  RegisterTest('', Decorator.Create(TTestSuite.Create(AClass)));
end;

finalization
  Registry.Free;
end.
