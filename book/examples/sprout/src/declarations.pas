{ Constants, types, variables and routines. }
unit Declarations;

interface

procedure InterfacePart;
procedure ImplementationPart;

implementation

uses
  Scanner, Symbols, Machine, Expressions, Statements;

const
  JumpSize = 5;

function TypeDenoter: PType; forward;

{ Declares `A, B: T` in the present scope. Returns the symbol that was last before them. }
function NamesWithType(Kind: TSymbolKind): PSymbol;
var
  Symbol: PSymbol;
  Sort: PType;
begin
  Result := Scope^.Last;
  repeat
    Symbol := Declare(ExpectName, Kind, nil, 0);
  until not Accept(',');
  Expect(':');
  Sort := TypeDenoter;
  while Symbol <> Result do
  begin
    Symbol^.Sort := Sort;
    Symbol := Symbol^.Previous;
  end;
end;

{ Gives each field its offset, and returns their size. }
function LayOut(Last: PSymbol): Integer;
begin
  Result := 0;
  if Last = nil then
    Exit;
  Last^.Value := LayOut(Last^.Previous);
  Result := Last^.Value + Last^.Sort^.Size;
end;

function RecordType: PType;
begin
  Result := NewType(tyRecord, 0);
  OpenScope(nil);
  repeat
    NamesWithType(skField);
  until not Accept(';') or At('end');
  Expect('end');
  Result^.Fields := CloseScope;
  Result^.Size := LayOut(Result^.Fields);
end;

function ArrayType: PType;
var
  Last: Integer;
begin
  Result := NewType(tyArray, 0);
  Expect('[');
  Result^.Index := Constant(Result^.FirstIndex);
  Expect('..');
  RequireType(Constant(Last), Result^.Index);
  Expect(']');
  Expect('of');
  Result^.Target := TypeDenoter;
  Result^.Size := (Last - Result^.FirstIndex + 1) * Result^.Target^.Size;
end;

function EnumType: PType;
var
  Count: Integer;
begin
  Result := NewType(tyEnum, 4);
  Count := 0;
  repeat
    Declare(ExpectName, skConstant, Result, Count);
    Inc(Count);
  until not Accept(',');
  Expect(')');
end;

function TypeDenoter: PType;
begin
  if Accept('record') then
    Result := RecordType
  else if Accept('array') then
    Result := ArrayType
  else if Accept('(') then
    Result := EnumType
  else if Accept('^') then
  begin
    Result := NewType(tyPointer, 8);
    Result^.TargetName := ExpectName;
    Result^.Home := Scope;
  end
  else if (Source^.Kind = tkName) and (Find(Scope, Source^.Spelling)^.Kind = skType) then
    Result := Find(Scope, ExpectName)^.Sort
  else
    Refuse('expected a type');
end;

procedure Definition(Kind: TSymbolKind);
var
  Name: string;
  Sort: PType;
  Value: Integer;
begin
  Name := ExpectName;
  Expect('=');
  Value := 0;
  if Kind = skType then
    Sort := TypeDenoter
  else
    Sort := Constant(Value);
  Declare(Name, Kind, Sort, Value);
end;

procedure Variables(Kind: TSymbolKind);
var
  Before, Symbol: PSymbol;
begin
  Before := NamesWithType(Kind);
  Symbol := Scope^.Last;
  while Symbol <> Before do
  begin
    if Kind = skGlobal then
      Symbol^.Value := ReserveGlobal(Symbol^.Sort^.Size)
    else
      Symbol^.Value := ReserveLocal(Symbol^.Sort^.Size);
    Symbol := Symbol^.Previous;
  end;
end;

procedure Sections(VariableKind: TSymbolKind);
var
  Keyword: string;
begin
  while At('const') or At('type') or At('var') do
  begin
    Keyword := Source^.Spelling;
    Advance;
    repeat
      case Keyword[1] of
        'c': Definition(skConstant);
        't': Definition(skType);
        'v': Variables(VariableKind);
      end;
      Expect(';');
    until Source^.Kind <> tkName;
  end;
end;

procedure ParameterGroup;
var
  IsVar, IsConst: Boolean;
  Before, Symbol: PSymbol;
begin
  IsVar := Accept('var');
  IsConst := not IsVar and Accept('const');
  Before := NamesWithType(skLocal);
  Symbol := Scope^.Last;
  if IsAggregate(Symbol^.Sort) and not IsVar and not IsConst then
    Refuse('an array or a record must be passed as `var` or `const`');
  while Symbol <> Before do
  begin
    if IsVar or IsAggregate(Symbol^.Sort) then
      Symbol^.Kind := skReference;
    Symbol^.IsReadOnly := IsConst;
    Symbol := Symbol^.Previous;
  end;
end;

{ Gives each parameter its place above the return address, and returns their size. }
function PlaceParameters(Last: PSymbol): Integer;
begin
  Result := 0;
  while Last <> nil do
  begin
    Last^.Value := 16 + Result;
    Result := Result + 8;
    Last := Last^.Previous;
  end;
end;

function AreAlike(A, B: PSymbol): Boolean;
begin
  Result := (A = B) or (A <> nil) and (B <> nil) and (A^.Sort = B^.Sort) and (A^.Kind = B^.Kind) and
    AreAlike(A^.Previous, B^.Previous);
end;

{ A routine starts with a jump to its body, so that it can be called before that is known. }
function Heading: PSymbol;
var
  IsFunction: Boolean;
  Name: string;
  Parameters: PSymbol;
  Sort: PType;
begin
  IsFunction := At('function');
  Advance;
  Name := ExpectName;
  OpenScope(nil);
  if Accept('(') then
  begin
    repeat
      ParameterGroup;
    until not Accept(';');
    Expect(')');
  end;
  Parameters := CloseScope;
  Sort := nil;
  if IsFunction then
  begin
    Expect(':');
    Sort := TypeDenoter;
    if IsAggregate(Sort) then
      Refuse('a function cannot return an array or a record');
  end;
  Expect(';');
  Result := FindAmong(Scope^.Last, Name);
  if (Result = nil) or (Result^.Kind <> skRoutine) or Result^.IsDefined then
    Result := Declare(Name, skRoutine, Sort, Jump(Always, NoJumps) - JumpSize)
  else if (Result^.Sort <> Sort) or not AreAlike(Result^.Parameters, Parameters) then
    Refuse('this heading differs from the earlier one');
  Result^.Parameters := Parameters;
end;

procedure Define(Routine: PSymbol);
var
  Entered, Returned: Integer;
begin
  PlaceParameters(Routine^.Parameters);
  OpenScope(Routine^.Parameters);
  FrameSize := 0;
  Returned := ReserveLocal(8);
  if Routine^.Sort <> nil then
    Declare('result', skLocal, Routine^.Sort, Returned);
  Sections(skLocal);
  Entered := EnterFrame;
  OpenRoutine := Routine;
  Body;
  OpenRoutine := nil;
  if Routine^.Sort <> nil then
  begin
    LoadLocalAddress(Returned);
    Load(Routine^.Sort^.Size);
  end;
  LeaveFrame(Entered, FrameSize, PlaceParameters(Routine^.Parameters));
  CloseScope;
end;

function AcceptDirective(const Name: string): Boolean;
begin
  Result := (Source^.Kind = tkName) and (Source^.Spelling = Name);
  if Result then
    Advance;
end;

procedure InterfacePart;
begin
  Sections(skGlobal);
  while At('procedure') or At('function') do
  begin
    Heading;
    Sections(skGlobal);
  end;
end;

procedure ImplementationPart;
var
  Routine: PSymbol;
begin
  Sections(skGlobal);
  while At('procedure') or At('function') do
  begin
    Routine := Heading;
    if not AcceptDirective('forward') then
    begin
      Routine^.IsDefined := True;
      Land(Routine^.Value + JumpSize);
      if AcceptDirective('syscall') then
        CallKernel
      else
        Define(Routine);
    end;
    Expect(';');
    Sections(skGlobal);
  end;
  Routine := Scope^.Last;
  while Routine <> nil do
  begin
    if (Routine^.Kind = skRoutine) and not Routine^.IsDefined then
      Refuse('`' + Routine^.Name + '` has no body');
    Routine := Routine^.Previous;
  end;
end;

end.
