{ What compiled C and the C library call of Pascal's run time. `runtime.h` declares these routines for C. }
unit CRuntime;

{$mode objfpc}{$H+}{$I-}{$calling cdecl}

interface

type
  TPackedArguments = array of Int64;

{ As a variadic function of C takes them. A string lasts only as long as the arguments do. }
function PackArguments(const Arguments: array of const): TPackedArguments;
{ Programs in other languages expect no float operation to trap. }
procedure MaskFloatTraps;

implementation

{$I cruntime_os.inc}

type
  { What `longjmp` raises. }
  TLongJump = class
    Frame: Pointer;
    Place, Value: LongInt;
  end;

var
  MainArguments: array[0..2] of Pointer;
  ErrorText: AnsiString;

procedure Resume(Raised: PExceptObject); external name 'pxx_resume';
procedure EndHandler(Handled: PExceptObject); external name 'pxx_end_handler';

function PackArguments(const Arguments: array of const): TPackedArguments;
const
  InvalidCast = 219;
var
  I: SizeInt;
begin
  Result := nil;
  SetLength(Result, Length(Arguments));
  for I := 0 to High(Arguments) do
    with Arguments[I] do
      case VType of
        vtInteger: Result[I] := VInteger;
        vtBoolean: Result[I] := Ord(VBoolean);
        vtChar: Result[I] := Ord(VChar);
        vtWideChar: Result[I] := Ord(VWideChar);
        vtInt64, vtQWord: Result[I] := VInt64^;
        vtExtended: PDouble(@Result[I])^ := VExtended^;
        vtAnsiString: Result[I] := PtrUInt(PChar(AnsiString(VAnsiString)));
        vtPointer, vtPChar, vtPWideChar, vtObject: Result[I] := PtrUInt(VPointer);
      else
        HandleError(InvalidCast);
      end;
end;

procedure MaskFloatTraps;
begin
{$if declared(SetMXCSR)}
  SetMXCSR(GetMXCSR or $1F80);
  Set8087CW(Get8087CW or $3F);
{$endif}
end;

{ A C program expects no allocation to stop it. }
function Start: Pointer; public name 'pxx_c_start';
begin
  MaskFloatTraps;
  ReturnNilIfGrowHeapFails := True;
  MainArguments[0] := Pointer(PtrInt(argc));
  MainArguments[1] := argv;
  MainArguments[2] := envp;
  Result := @MainArguments;
end;

procedure Finish(Status: LongInt); public name 'pxx_c_exit';
begin
  Halt(Status and $FF);
end;

function Environment: PPChar; public name 'pxx_c_environment';
begin
  Result := envp;
end;

procedure Jump(Frame: Pointer; Place, Value: LongInt); public name 'pxx_c_jump';
var
  Request: TLongJump;
begin
  Request := TLongJump.Create;
  Request.Frame := Frame;
  Request.Place := Place;
  Request.Value := Value;
  raise Request;
end;

{ Returns the number of the `setjmp` to go on after, if the exception is a jump to this frame. }
function Land(Raised: PExceptObject; Frame: PLongInt): LongInt; public name 'pxx_c_land';
begin
  if not (Raised^.FObject is TLongJump) or (TLongJump(Raised^.FObject).Frame <> Frame) then
    Resume(Raised);
  Frame^ := TLongJump(Raised^.FObject).Value;
  Result := TLongJump(Raised^.FObject).Place;
  EndHandler(Raised);
end;

function Allocate(Size: PtrUInt): Pointer; public name 'pxx_c_allocate';
begin
  Result := GetMem(Size);
end;

function Resize(Block: Pointer; Size: PtrUInt): Pointer; public name 'pxx_c_resize';
begin
  Result := ReallocMem(Block, Size);
end;

procedure Release(Block: Pointer); public name 'pxx_c_free';
begin
  FreeMem(Block);
end;

procedure MoveBytes(Target, Source: Pointer; Size: SizeInt); public name 'pxx_c_move';
begin
  Move(Source^, Target^, Size);
end;

procedure FillBytes(Target: Pointer; Value: LongInt; Size: SizeInt); public name 'pxx_c_fill';
begin
  FillChar(Target^, Size, Byte(Value));
end;

function FindByte(Bytes: Pointer; Size: SizeInt; Wanted: LongInt): SizeInt; public name 'pxx_c_find';
begin
  Result := IndexByte(Bytes^, Size, Byte(Wanted));
end;

function CompareBytes(A, B: Pointer; Size: SizeInt): SizeInt; public name 'pxx_c_compare';
begin
  Result := CompareByte(A^, B^, Size);
end;

function Parse(Digits: PChar; Count: SizeInt; Size: LongInt): Extended; public name 'pxx_c_parse';
var
  S: AnsiString;
  Short: Single;
  Long: Double;
  Code: SizeInt;
begin
  SetString(S, Digits, Count);
  case Size of
    SizeOf(Single):
      begin
        Val(S, Short, Code);
        Result := Short;
      end;
    SizeOf(Double):
      begin
        Val(S, Long, Code);
        Result := Long;
      end;
  else
    Val(S, Result, Code);
  end;
end;

function FlushOutput: LongInt; public name 'pxx_c_flush';
begin
  Flush(Output);
  Result := -Ord(IOResult <> 0);
end;

function PutOutput(Bytes: PChar; Size: SizeInt): LongInt; public name 'pxx_c_put';
var
  Part: SizeInt;
begin
  Result := 0;
  with TextRec(Output) do
  begin
    while (Size > 0) and (Result = 0) do
    begin
      Part := BufSize - BufPos;
      if Part > Size then
        Part := Size;
      Move(Bytes^, BufPtr^[BufPos], Part);
      Inc(BufPos, Part);
      Inc(Bytes, Part);
      Dec(Size, Part);
      if (BufPos = BufSize) or (FlushFunc <> nil) then
        Result := FlushOutput;
    end;
  end;
end;

function TextOfError(Number: LongInt): PChar; public name 'pxx_c_error_text';
begin
  ErrorText := StrError(Number);
  Result := PChar(ErrorText);
end;

end.
