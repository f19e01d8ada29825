{ Files by their handles, through the calls that C has. What fails returns a negative number. }

const
  StandardOutput = 1;
  StandardError = 2;

function COpen(Path: PChar; Flags, Mode: LongInt): LongInt; cdecl; external name 'pxx_c_open';
function CClose(Handle: LongInt): LongInt; cdecl; external name 'pxx_c_close';
function CRead(Handle: LongInt; Bytes: PChar; Size: SizeInt): SizeInt; cdecl; external name 'pxx_c_read';
function CWrite(Handle: LongInt; Bytes: PChar; Size: SizeInt): SizeInt; cdecl; external name 'pxx_c_write';
function CSeek(Handle: LongInt; Offset: Int64; Origin: LongInt): Int64; cdecl; external name 'pxx_c_seek';
function CTruncate(Handle: LongInt; Size: Int64): LongInt; cdecl; external name 'pxx_c_truncate';
function CError: LongInt; cdecl; external name 'pxx_c_error';
function CErrorText(Number: LongInt): PChar; cdecl; external name 'pxx_c_error_text';
function CPut(Bytes: PChar; Size: SizeInt): LongInt; cdecl; external name 'pxx_c_put';
procedure WriteError(Bytes: PChar; Count: SizeInt); external name 'pxx_values_write_error';

function LastError: Int64; public name 'pxx_py_error';
begin
  Result := CError;
end;

function ErrorText(Number: Int64): PChar; public name 'pxx_py_error_text';
begin
  Result := CErrorText(Number);
  Result := TextOf(Result, StrLen(Result));
end;

function OpenFile(Path: PChar; Writes, Appends: Boolean): Int64; public name 'pxx_py_open';
const
  WriteOrCreate = $41;
  FromEnd = 2;
begin
  Result := COpen(PChar(AnsiString(Pointer(Path))), WriteOrCreate * Ord(Writes), &666);
  { A device can do neither, and needs neither. }
  if (Result >= 0) and Appends then
    CSeek(Result, 0, FromEnd)
  else if (Result >= 0) and Writes then
    CTruncate(Result, 0);
end;

function CloseFile(Handle: Int64): Int64; public name 'pxx_py_close';
begin
  Result := CClose(Handle);
end;

var
  HasReadFailed: Boolean;

{ Empty at the end and after a failure. It may stop inside a character. }
function ReadSome(Handle: Int64): PChar; public name 'pxx_py_read';
var
  Bytes: array[0..8191] of Char;
  Size: SizeInt;
begin
  Size := CRead(Handle, Bytes, SizeOf(Bytes));
  HasReadFailed := Size < 0;
  Result := TextOf(Bytes, Size);
end;

function ReadFailed: Boolean; public name 'pxx_py_read_failed';
begin
  Result := HasReadFailed;
end;

function WriteAll(Handle: Int64; Text: PChar): Int64; public name 'pxx_py_write';
var
  Part: SizeInt;
begin
  Result := 0;
  while Result < SizeOfText(Text) do
  begin
    Part := CWrite(Handle, Text + Result, SizeOfText(Text) - Result);
    if Part < 0 then
      Exit(Part);
    Inc(Result, Part);
  end;
end;

{ Through Pascal's buffers, so that the output of both languages keeps its order. }
function WriteStandard(Handle: Int64; Text: PChar): Boolean; public name 'pxx_py_write_standard';
begin
  if Handle = StandardError then
    WriteError(Text, SizeOfText(Text));
  Result := (Handle <> StandardOutput) or (CPut(Text, SizeOfText(Text)) = 0);
end;

procedure FlushStandard; public name 'pxx_py_flush';
begin
  Flush(Output);
  InOutRes := 0;
end;

function ArgumentCount: Int64; public name 'pxx_py_argument_count';
begin
  Result := argc;
end;

function Argument(Index: Int64): PChar; public name 'pxx_py_argument';
begin
  Result := TextOf(argv[Index], StrLen(argv[Index]));
end;
