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

end.
