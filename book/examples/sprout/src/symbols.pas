{ Types, what names stand for, and the scopes that hold them. }
unit Symbols;

interface

type
  PType = ^TType;
  PSymbol = ^TSymbol;
  PScope = ^TScope;

  TTypeKind = (tyInteger, tyChar, tyEnum, tyString, tyPointer, tyArray, tyRecord);
  TType = record
    Kind: TTypeKind;
    Size: Integer;
    { An array's element, or what a pointer points at. }
    Target: PType;
    FirstIndex: Integer;
    Index: PType;
    Fields: PSymbol;
    { A pointer's target may be declared after it, so it is looked up when it is first needed. }
    TargetName: string;
    Home: PScope;
  end;

  { A reference is a local that holds the address of a variable. }
  TSymbolKind = (skConstant, skType, skGlobal, skLocal, skReference, skField, skRoutine, skBuiltIn);
  TSymbol = record
    Name: string;
    Kind: TSymbolKind;
    { Of a routine: its result, or nil. }
    Sort: PType;
    { A constant's value, an address, or an offset. }
    Value: Integer;
    IsReadOnly, IsDefined: Boolean;
    { The last parameter. }
    Parameters: PSymbol;
    Previous: PSymbol;
  end;

  TScope = record
    Last: PSymbol;
    Outer: PScope;
  end;

var
  Scope, SystemScope: PScope;
  { The one whose body is being compiled. }
  OpenRoutine: PSymbol;
  IntegerType, CharType, BooleanType, StringType, NilType: PType;

function NewType(Kind: TTypeKind; Size: Integer): PType;
function IsAggregate(Sort: PType): Boolean;
function IsOrdinal(Sort: PType): Boolean;
function TargetOf(Sort: PType): PType;
{ It starts with Last and the symbols before it. }
procedure OpenScope(Last: PSymbol);
function CloseScope: PSymbol;
function Declare(const Name: string; Kind: TSymbolKind; Sort: PType; Value: Integer): PSymbol;
{ Nil if it is not there. }
function FindAmong(Last: PSymbol; const Name: string): PSymbol;
function Find(Inner: PScope; const Name: string): PSymbol;
procedure DeclareBuiltIns;

implementation

uses
  Scanner;

function NewType(Kind: TTypeKind; Size: Integer): PType;
begin
  New(Result);
  Result^.Kind := Kind;
  Result^.Size := Size;
  Result^.Target := nil;
end;

function IsAggregate(Sort: PType): Boolean;
begin
  Result := Sort^.Kind >= tyArray;
end;

function IsOrdinal(Sort: PType): Boolean;
begin
  Result := Sort^.Kind <= tyEnum;
end;

function TargetOf(Sort: PType): PType;
begin
  if (Sort^.Kind <> tyPointer) or (Sort = NilType) then
    Refuse('expected a pointer');
  if Sort^.Target = nil then
    Sort^.Target := Find(Sort^.Home, Sort^.TargetName)^.Sort;
  Result := Sort^.Target;
end;

procedure OpenScope(Last: PSymbol);
var
  Opened: PScope;
begin
  New(Opened);
  Opened^.Last := Last;
  Opened^.Outer := Scope;
  Scope := Opened;
end;

function CloseScope: PSymbol;
begin
  Result := Scope^.Last;
  Scope := Scope^.Outer;
end;

function Declare(const Name: string; Kind: TSymbolKind; Sort: PType; Value: Integer): PSymbol;
begin
  if FindAmong(Scope^.Last, Name) <> nil then
    Refuse('`' + Name + '` is already declared');
  New(Result);
  Result^.Name := Name;
  Result^.Kind := Kind;
  Result^.Sort := Sort;
  Result^.Value := Value;
  Result^.IsReadOnly := False;
  Result^.IsDefined := False;
  Result^.Previous := Scope^.Last;
  Scope^.Last := Result;
end;

function FindAmong(Last: PSymbol; const Name: string): PSymbol;
begin
  Result := Last;
  while (Result <> nil) and (Result^.Name <> Name) do
    Result := Result^.Previous;
end;

function Find(Inner: PScope; const Name: string): PSymbol;
begin
  if Inner = nil then
    Refuse('`' + Name + '` is not declared');
  Result := FindAmong(Inner^.Last, Name);
  if Result = nil then
    Result := Find(Inner^.Outer, Name);
end;

function DeclareType(const Name: string; Kind: TTypeKind; Size: Integer): PType;
begin
  Result := Declare(Name, skType, NewType(Kind, Size), 0)^.Sort;
end;

procedure DeclareBuiltIns;
begin
  OpenScope(nil);
  IntegerType := DeclareType('integer', tyInteger, 4);
  DeclareType('int64', tyInteger, 8);
  DeclareType('byte', tyInteger, 1);
  CharType := DeclareType('char', tyChar, 1);
  BooleanType := DeclareType('boolean', tyEnum, 1);
  StringType := DeclareType('string', tyString, 8);
  NilType := NewType(tyPointer, 8);
  Declare('false', skConstant, BooleanType, 0);
  Declare('true', skConstant, BooleanType, 1);
  Declare('ord', skType, IntegerType, 0);
  Declare('chr', skType, CharType, 0);
  Declare('inc', skBuiltIn, nil, 0);
  Declare('dec', skBuiltIn, nil, 0);
  Declare('new', skBuiltIn, nil, 0);
  Declare('exit', skBuiltIn, nil, 0);
  Declare('break', skBuiltIn, nil, 0);
end;

end.
