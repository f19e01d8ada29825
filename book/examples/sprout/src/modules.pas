{ Programs and units. A unit is compiled where it is first used, from the program's folder. }
unit Modules;

interface

{ Returns the place in the code at which it starts. }
function CompileProgram(const SystemPath, Path: string): Integer;

implementation

uses
  Texts, Scanner, Symbols, Machine, Expressions, Statements, Declarations;

type
  PUnit = ^TUnit;
  TUnit = record
    Name: string;
    IsDone: Boolean;
    Exported: PSymbol;
    Previous: PUnit;
  end;

var
  Folder: string;
  LastUnit: PUnit;

function CompileUnit(const Path: string): PSymbol; forward;

function Exported(const Name: string): PSymbol;
var
  Used: PUnit;
begin
  Used := LastUnit;
  while (Used <> nil) and (Used^.Name <> Name) do
    Used := Used^.Previous;
  if Used = nil then
  begin
    New(Used);
    Used^.Name := Name;
    Used^.IsDone := False;
    Used^.Previous := LastUnit;
    LastUnit := Used;
    Used^.Exported := CompileUnit(Folder + Name + '.pas');
    Used^.IsDone := True;
  end;
  if not Used^.IsDone then
    Refuse('units that use each other are not in the subset');
  Result := Used^.Exported;
end;

{ The used units go behind the present scope, each before the earlier ones. }
procedure UsesClause;
var
  Own: PScope;
begin
  if not Accept('uses') then
    Exit;
  Own := Scope;
  CloseScope;
  repeat
    OpenScope(Exported(ExpectName));
  until not Accept(',');
  Expect(';');
  Own^.Outer := Scope;
  Scope := Own;
end;

procedure OpenModule(const Path, Keyword: string);
begin
  OpenSource(Path);
  Expect(Keyword);
  ExpectName;
  Expect(';');
  Scope := SystemScope;
  OpenScope(nil);
  { The first module is System, whose own routines the compiler calls. }
  if SystemScope^.Outer = nil then
    SystemScope := Scope;
end;

function CompileUnit(const Path: string): PSymbol;
var
  User: PScope;
begin
  User := Scope;
  OpenModule(Path, 'unit');
  Expect('interface');
  UsesClause;
  InterfacePart;
  Result := Scope^.Last;
  Expect('implementation');
  UsesClause;
  ImplementationPart;
  Expect('end');
  Expect('.');
  CloseSource;
  Scope := User;
end;

function CompileProgram(const SystemPath, Path: string): Integer;
var
  Entered: Integer;
begin
  Folder := FolderOf(Path);
  DeclareBuiltIns;
  SystemScope := Scope;
  OpenScope(CompileUnit(SystemPath));
  SystemScope := Scope;
  OpenModule(Path, 'program');
  UsesClause;
  ImplementationPart;
  Result := CodeSize;
  LoadStackPointer;
  Push;
  CallSystem('start');
  FrameSize := 0;
  Entered := EnterFrame;
  Body;
  LoadConstant(0);
  Push;
  CallSystem('halt');
  LeaveFrame(Entered, FrameSize, 0);
  Expect('.');
  CloseSource;
end;

end.
