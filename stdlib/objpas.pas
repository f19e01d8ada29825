{ What modes objfpc and delphi add to System. }
unit ObjPas;

{$mode fpc}{$modeswitch result}{$modeswitch out}{$modeswitch class}{$modeswitch defaultparameters}{$I-}

interface

type
  Integer = LongInt;
  PInteger = ^Integer;
  FixedInt = Int32;
  FixedUInt = UInt32;
  PString = PAnsiString;
  IntegerArray = array[0..$EFFFFFF] of Integer;
  TIntegerArray = IntegerArray;
  PIntegerArray = ^IntegerArray;
  PointerArray = array[0..$7FFFFFF] of Pointer;
  TPointerArray = PointerArray;
  PPointerArray = ^PointerArray;
  TEndian = (Little, Big);
  PResStringRec = ^AnsiString;
  TResStringRec = AnsiString;

  generic TArray<T> = array of T;

  { The references to routines that Delphi's code expects. They are here, not in SysUtils, so that they hide no
    other unit's names. }
  TProc = reference to procedure;
  generic TProc<T> = reference to procedure(A: T);
  generic TProc<T1, T2> = reference to procedure(A: T1; B: T2);
  generic TProc<T1, T2, T3> = reference to procedure(A: T1; B: T2; C: T3);
  generic TFunc<TResult> = reference to function: TResult;
  generic TFunc<T, TResult> = reference to function(A: T): TResult;
  generic TFunc<T1, T2, TResult> = reference to function(A: T1; B: T2): TResult;
  generic TPredicate<T> = reference to function(A: T): Boolean;

  generic IEnumerator<T> = interface
    function GetCurrent: T;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: T read GetCurrent;
  end;

  generic IEnumerable<T> = interface
    function GetEnumerator: specialize IEnumerator<T>;
  end;

const
  MaxInt = MaxLongInt;

procedure AssignFile(out F: Text; const Name: RawByteString);
procedure AssignFile(out F: Text; const Name: UnicodeString);
procedure AssignFile(out F: file; const Name: RawByteString);
procedure AssignFile(out F: file; const Name: UnicodeString);
procedure CloseFile(var F: Text); iocheck;
procedure CloseFile(var F: file); iocheck;
{ Unlike System's, not cut at 255 bytes. }
function ParamStr(Index: Integer): AnsiString;
function LoadResString(Resource: PResStringRec): AnsiString;
{ The hash by which a .mo file finds a message. }
function Hash(const S: AnsiString): LongWord;

implementation

procedure AssignFile(out F: Text; const Name: RawByteString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; const Name: UnicodeString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: file; const Name: RawByteString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: file; const Name: UnicodeString);
begin
  Assign(F, Name);
end;

procedure CloseFile(var F: Text);
begin
  Close(F);
end;

procedure CloseFile(var F: file);
begin
  Close(F);
end;

function ParamStr(Index: Integer): AnsiString;
begin
  if (Index > 0) and (Index < argc) then
    Result := argv[Index]
  else
    Result := System.ParamStr(Index);
end;

function LoadResString(Resource: PResStringRec): AnsiString;
begin
  Result := Resource^;
end;

function Hash(const S: AnsiString): LongWord;
var
  C: Char;
begin
  Result := 0;
  for C in S do
  begin
    Result := LongWord(Result shl 4 + Ord(C));
    Result := (Result xor (Result shr 24 and $F0)) and $FFFFFFF;
  end;
  if Result = 0 then
    Result := High(LongWord);
end;

end.
