{ Checks expressions and emits their code. A value ends in RAX; of an array or a record, its address does. }
unit Expressions;

interface

uses
  Symbols;

type
  TOperand = record
    { Nil after the call of a procedure. }
    Sort: PType;
    { Whether RAX holds the address of a variable, and not yet its value. }
    IsPlace, IsReadOnly: Boolean;
  end;

procedure CallSystem(const Name: string);
{ A name, with the calls, fields, indices and `^` after it. }
procedure Designator(var Operand: TOperand);
procedure RequireVariable(const Operand: TOperand);
{ Leaves its address. }
function Variable: PType;
function Expression: PType;
procedure ExpressionOf(Wanted: PType);
{ Returns the type of an ordinal constant, and emits nothing. }
function Constant(var Value: Integer): PType;
procedure RequireType(Found, Wanted: PType);

implementation

uses
  Scanner, Machine;

procedure CallSystem(const Name: string);
begin
  Call(Find(SystemScope, Name)^.Value);
end;

procedure RequireType(Found, Wanted: PType);
begin
  if (Found <> Wanted) and ((Found^.Kind <> tyInteger) or (Wanted^.Kind <> tyInteger)) and
    ((Found <> NilType) or (Wanted^.Kind <> tyPointer)) then
    Refuse('the types do not match');
end;

procedure Convert(Found, Wanted: PType);
begin
  if (Found = CharType) and (Wanted = StringType) then
  begin
    Push;
    CallSystem('stringof');
  end
  else
    RequireType(Found, Wanted);
end;

procedure ExpressionOf(Wanted: PType);
begin
  Convert(Expression, Wanted);
end;

function ValueOf(var Operand: TOperand): PType;
begin
  Result := Operand.Sort;
  if Result = nil then
    Refuse('a procedure has no value');
  if Operand.IsPlace and not IsAggregate(Result) then
    Load(Result^.Size);
  Operand.IsPlace := False;
end;

procedure RequireVariable(const Operand: TOperand);
begin
  if not Operand.IsPlace or Operand.IsReadOnly then
    Refuse('this cannot be changed');
end;

function Variable: PType;
var
  Operand: TOperand;
begin
  Designator(Operand);
  RequireVariable(Operand);
  Result := Operand.Sort;
end;

procedure Arguments(Last: PSymbol);
begin
  if Last^.Previous <> nil then
  begin
    Arguments(Last^.Previous);
    Expect(',');
  end;
  if (Last^.Kind <> skReference) or Last^.IsReadOnly then
    ExpressionOf(Last^.Sort)
  else if Variable <> Last^.Sort then
    Refuse('a `var` argument must have the very type of its parameter');
  Push;
end;

procedure CallRoutine(Routine: PSymbol);
begin
  if Routine^.Parameters <> nil then
  begin
    Expect('(');
    Arguments(Routine^.Parameters);
    Expect(')');
  end
  else if Accept('(') then
    Expect(')')
  else if (Routine = OpenRoutine) and (Routine^.Sort <> nil) then
    Refuse('write `Result` for the result, or `()` after the name for a call');
  Call(Routine^.Value);
end;

procedure Cast(Wanted: PType);
begin
  Expect('(');
  if IsAggregate(Expression) or IsAggregate(Wanted) then
    Refuse('an array or a record cannot be cast');
  Narrow(Wanted^.Size);
  Expect(')');
end;

procedure SelectField(var Operand: TOperand);
var
  Field: PSymbol;
begin
  if Operand.Sort^.Kind <> tyRecord then
    Refuse('expected a record');
  Field := FindAmong(Operand.Sort^.Fields, ExpectName);
  if Field = nil then
    Refuse('the record has no such field');
  AddConstant(Field^.Value);
  Operand.Sort := Field^.Sort;
end;

procedure SelectElement(var Operand: TOperand);
var
  Whole: PType;
begin
  Whole := ValueOf(Operand);
  if Whole = StringType then
  begin
    { Strings are shared, so they are never changed in place. }
    Whole := Find(SystemScope, 'tcharacters')^.Sort;
    AddConstant(IntegerType^.Size);
    Operand.IsReadOnly := True;
  end;
  if Whole^.Kind <> tyArray then
    Refuse('expected an array or a string');
  Push;
  ExpressionOf(Whole^.Index);
  AddConstant(-Whole^.FirstIndex);
  MultiplyByConstant(Whole^.Target^.Size);
  Operate('+');
  Expect(']');
  Operand.Sort := Whole^.Target;
  Operand.IsPlace := True;
end;

procedure Designator(var Operand: TOperand);
var
  Symbol: PSymbol;
begin
  Symbol := Find(Scope, ExpectName);
  Operand.Sort := Symbol^.Sort;
  Operand.IsPlace := (Symbol^.Kind >= skGlobal) and (Symbol^.Kind <= skReference);
  Operand.IsReadOnly := Symbol^.IsReadOnly;
  case Symbol^.Kind of
    skConstant, skGlobal: LoadConstant(Symbol^.Value);
    skLocal, skReference: LoadLocalAddress(Symbol^.Value);
    skType: Cast(Symbol^.Sort);
    skRoutine: CallRoutine(Symbol);
  end;
  if Symbol^.Kind = skReference then
    Load(8);
  while Operand.Sort <> nil do
    if Accept('.') then
      SelectField(Operand)
    else if Accept('[') then
      SelectElement(Operand)
    else if Accept('^') then
    begin
      Operand.Sort := TargetOf(ValueOf(Operand));
      Operand.IsPlace := True;
      Operand.IsReadOnly := False;
    end
    else
      Break;
end;

function Constant(var Value: Integer): PType;
var
  Symbol: PSymbol;
begin
  Result := IntegerType;
  if Accept('-') then
  begin
    RequireType(Constant(Value), IntegerType);
    Value := -Value;
    Exit;
  end;
  if Source^.Kind = tkNumber then
    Value := Source^.Number
  else if (Source^.Kind = tkQuoted) and (Length(Source^.Spelling) = 1) then
  begin
    Value := Ord(Source^.Spelling[1]);
    Result := CharType;
  end
  else
  begin
    if Source^.Kind <> tkName then
      Refuse('expected a value');
    Symbol := Find(Scope, Source^.Spelling);
    if Symbol^.Kind <> skConstant then
      Refuse('expected a constant');
    Value := Symbol^.Value;
    Result := Symbol^.Sort;
  end;
  Advance;
end;

function Factor: PType;
var
  Operand: TOperand;
  Value: Integer;
begin
  if Accept('(') then
  begin
    Result := Expression;
    Expect(')');
  end
  else if Accept('not') then
  begin
    Result := BooleanType;
    RequireType(Factor(), Result);
    CompareWith(0);
    LoadCondition(IfEqual);
  end
  else if Accept('-') then
  begin
    Result := IntegerType;
    RequireType(Factor(), Result);
    MultiplyByConstant(-1);
  end
  else if Accept('@') then
  begin
    Variable;
    Result := NilType;
  end
  else if Accept('nil') then
  begin
    LoadConstant(0);
    Result := NilType;
  end
  else if Source^.Kind = tkName then
  begin
    Designator(Operand);
    Result := ValueOf(Operand);
  end
  else if (Source^.Kind = tkQuoted) and (Length(Source^.Spelling) <> 1) then
  begin
    LoadConstant(EmitText(Source^.Spelling));
    Advance;
    Result := StringType;
  end
  else
  begin
    Result := Constant(Value);
    LoadConstant(Value);
  end;
end;

function Precedence: Integer;
begin
  Result := Ord(At('+') or At('-') or At('or')) + 2 * Ord(At('*') or At('div') or At('mod') or At('and'));
end;

{ Factors joined by the operators that bind more tightly than Least. }
function Arithmetic(Least: Integer): PType;
var
  Symbol: string;
  Level, Decided: Integer;
begin
  Result := Factor;
  while Precedence > Least do
  begin
    Symbol := Source^.Spelling;
    Level := Precedence;
    Advance;
    if (Result = BooleanType) and ((Symbol = 'and') or (Symbol = 'or')) then
    begin
      CompareWith(Ord(Symbol = 'or'));
      Decided := Jump(IfEqual, NoJumps);
      RequireType(Arithmetic(Level), BooleanType);
      Land(Decided);
    end
    else if ((Result = StringType) or (Result = CharType)) and (Symbol = '+') then
    begin
      Convert(Result, StringType);
      Push;
      Convert(Arithmetic(Level), StringType);
      Push;
      CallSystem('concat');
      Result := StringType;
    end
    else
    begin
      RequireType(Result, IntegerType);
      Push;
      RequireType(Arithmetic(Level), IntegerType);
      Operate(Symbol);
    end;
  end;
end;

function Expression: PType;
var
  Relation: TCondition;
begin
  Result := Arithmetic(0);
  if Source^.Kind <> tkSymbol then
    Exit;
  { They are listed in the order of the conditions, three characters each. }
  Relation := TCondition((Pos(' ' + Source^.Spelling + ' ', ' =  <> <  >= <= >  ') + 2) div 3);
  if Relation = Always then
    Exit;
  if IsAggregate(Result) then
    Refuse('arrays and records cannot be compared');
  Advance;
  Push;
  Convert(Arithmetic(0), Result);
  if Result = StringType then
  begin
    Push;
    CallSystem('comparestr');
    CompareWith(0);
  end
  else
    Compare;
  LoadCondition(Relation);
  Result := BooleanType;
end;

end.
