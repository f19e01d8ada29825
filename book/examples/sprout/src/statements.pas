{ Checks statements and emits their code. }
unit Statements;

interface

var
  FrameSize: Integer;

{ Returns its offset from the frame pointer. }
function ReserveLocal(Size: Integer): Integer;
{ From `begin` to `end`, where Exit lands. }
procedure Body;

implementation

uses
  Scanner, Symbols, Machine, Expressions;

const
  OutsideLoops = -1;

var
  { Chains of jumps. }
  Exits, Breaks: Integer;

procedure Statement; forward;

function ReserveLocal(Size: Integer): Integer;
begin
  FrameSize := FrameSize + (Size + 7) div 8 * 8;
  Result := -FrameSize;
end;

procedure Sequence;
begin
  repeat
    Statement;
  until not Accept(';');
end;

{ Returns the jump that is taken if it is false. }
function Condition: Integer;
begin
  ExpressionOf(BooleanType);
  CompareWith(0);
  Result := Jump(IfEqual, NoJumps);
end;

procedure IfStatement;
var
  Untrue, Done: Integer;
begin
  Done := Condition;
  Expect('then');
  Statement;
  if Accept('else') then
  begin
    Untrue := Done;
    Done := Jump(Always, NoJumps);
    Land(Untrue);
    Statement;
  end;
  Land(Done);
end;

{ Returns the chain of jumps that are taken if a label matches. }
function CaseLabels(Selector: PType): Integer;
var
  First, Last, Below: Integer;
begin
  Result := NoJumps;
  repeat
    RequireType(Constant(First), Selector);
    Last := First;
    if Accept('..') then
      RequireType(Constant(Last), Selector);
    CompareWith(First);
    Below := Jump(IfLess, NoJumps);
    CompareWith(Last);
    Result := Jump(IfNotGreater, Result);
    Land(Below);
  until not Accept(',');
  Expect(':');
end;

procedure CaseStatement;
var
  Selector: PType;
  Matched, Next, Done: Integer;
begin
  Selector := Expression;
  Expect('of');
  Done := NoJumps;
  repeat
    Matched := CaseLabels(Selector);
    Next := Jump(Always, NoJumps);
    Land(Matched);
    Statement;
    Done := Jump(Always, Done);
    Land(Next);
  until not Accept(';') or At('else') or At('end');
  if Accept('else') then
    Sequence;
  Expect('end');
  Land(Done);
end;

procedure WhileLoop;
var
  Top: Integer;
begin
  Top := CodeSize;
  Breaks := Condition;
  Expect('do');
  Statement;
  LandAt(Jump(Always, NoJumps), Top);
end;

procedure RepeatLoop;
var
  Top: Integer;
begin
  Top := CodeSize;
  Sequence;
  Expect('until');
  LandAt(Condition, Top);
end;

{ Returns the offset of a new local that holds the value of an expression. }
function Saved(Sort: PType): Integer;
begin
  Result := ReserveLocal(8);
  LoadLocalAddress(Result);
  Push;
  if Sort = nil then
    Variable
  else
    ExpressionOf(Sort);
  Store(8);
end;

procedure LoadSaved(Offset: Integer);
begin
  LoadLocalAddress(Offset);
  Load(8);
end;

{ It counts in a hidden local of 64 bits, which cannot wrap, and copies that to the variable. }
procedure ForLoop;
var
  Sort: PType;
  Counter, Next, Last, Step, Top: Integer;
begin
  Sort := Find(Scope, Source^.Spelling)^.Sort;
  Counter := Saved(nil);
  if not IsOrdinal(Sort) then
    Refuse('expected an ordinal variable');
  Expect(':=');
  Next := Saved(Sort);
  Step := 1 - 2 * Ord(Accept('downto'));
  if Step > 0 then
    Expect('to');
  Last := Saved(Sort);
  Expect('do');
  Top := CodeSize;
  LoadSaved(Next);
  Push;
  LoadSaved(Last);
  Compare;
  if Step > 0 then
    Breaks := Jump(IfGreater, NoJumps)
  else
    Breaks := Jump(IfLess, NoJumps);
  LoadSaved(Counter);
  Push;
  LoadSaved(Next);
  Store(Sort^.Size);
  LoadLocalAddress(Next);
  Push;
  Load(8);
  AddConstant(Step);
  Store(8);
  Statement;
  LandAt(Jump(Always, NoJumps), Top);
end;

procedure Loop;
var
  OuterBreaks: Integer;
begin
  OuterBreaks := Breaks;
  Breaks := NoJumps;
  if Accept('while') then
    WhileLoop
  else if Accept('repeat') then
    RepeatLoop
  else if Accept('for') then
    ForLoop;
  Land(Breaks);
  Breaks := OuterBreaks;
end;

procedure ChangeVariable(const Name: string);
var
  Sort: PType;
begin
  Expect('(');
  Sort := Variable;
  Push;
  if Name = 'new' then
  begin
    LoadConstant(TargetOf(Sort)^.Size);
    Push;
    CallSystem('allocate');
  end
  else
  begin
    RequireType(Sort, IntegerType);
    Load(Sort^.Size);
    AddConstant(1 - 2 * Ord(Name = 'dec'));
  end;
  Store(Sort^.Size);
  Expect(')');
end;

procedure BuiltIn(const Name: string);
begin
  if Name = 'exit' then
    Exits := Jump(Always, Exits)
  else if Name <> 'break' then
    ChangeVariable(Name)
  else if Breaks = OutsideLoops then
    Refuse('`Break` must be in a loop')
  else
    Breaks := Jump(Always, Breaks);
end;

procedure AssignmentOrCall;
var
  Target: TOperand;
begin
  Designator(Target);
  if not Target.IsPlace and not At(':=') then
    Exit;
  RequireVariable(Target);
  Expect(':=');
  Push;
  ExpressionOf(Target.Sort);
  if IsAggregate(Target.Sort) then
    CopyBytes(Target.Sort^.Size)
  else
    Store(Target.Sort^.Size);
end;

procedure Statement;
begin
  if Accept('begin') then
  begin
    Sequence;
    Expect('end');
  end
  else if Accept('if') then
    IfStatement
  else if Accept('case') then
    CaseStatement
  else if At('while') or At('repeat') or At('for') then
    Loop
  else if Source^.Kind <> tkName then
    Exit
  else if Find(Scope, Source^.Spelling)^.Kind = skBuiltIn then
    BuiltIn(ExpectName)
  else
    AssignmentOrCall;
end;

procedure Body;
begin
  Exits := NoJumps;
  Breaks := OutsideLoops;
  Expect('begin');
  Sequence;
  Expect('end');
  Land(Exits);
end;

end.
