{ Moving, filling, searching and comparing memory. The sysroot has the loops over bytes. }

{$I memory_runs.inc}
{$I prefetch.inc}

procedure CopyBlock(var Target; const Source; Size: SizeInt); public name 'pxx_copy';
begin
  Move(Source, Target, Size);
end;

procedure ClearBlock(var Target; Size: SizeInt); public name 'pxx_clear';
begin
  FillChar(Target, Size, 0);
end;

procedure MoveChar0(const Source; var Target; Count: SizeInt);
var
  Zero: SizeInt;
begin
  Zero := IndexByte(Source, Count, 0);
  if Zero >= 0 then
    Count := Zero;
  Move(Source, Target, Count);
end;

procedure FillChar(var Target; Count: SizeInt; Value: Char);
begin
  FillChar(Target, Count, Byte(Value));
end;

procedure FillChar(var Target; Count: SizeInt; Value: Boolean);
begin
  FillChar(Target, Count, Byte(Value));
end;

procedure FillByte(var Target; Count: SizeInt; Value: Byte);
begin
  FillChar(Target, Count, Value);
end;

procedure FillWord(var Target; Count: SizeInt; Value: Word);
begin
  FillPattern(Target, Count * SizeOf(Value), Value * QWord($0001000100010001));
end;

procedure FillDWord(var Target; Count: SizeInt; Value: DWord);
begin
  FillPattern(Target, Count * SizeOf(Value), Value * QWord($0000000100000001));
end;

procedure FillQWord(var Target; Count: SizeInt; Value: QWord);
begin
  FillPattern(Target, Count * SizeOf(Value), Value);
end;

function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := IndexByte(Buffer, Count, Byte(Value));
end;

function IndexChar0(const Buffer; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PChar(@Buffer)[Result] <> #0) do
  begin
    if PChar(@Buffer)[Result] = Value then
      Exit;
    Inc(Result);
  end;
  Result := -1;
end;

function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PWord(@Buffer)[Result] <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

function IndexDWord(const Buffer; Count: SizeInt; Value: DWord): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PDWord(@Buffer)[Result] <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PQWord(@Buffer)[Result] <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

function CompareByte(const A, B; Count: SizeInt): SizeInt;
var
  At: SizeInt;
begin
  At := CommonBytes(@A, @B, Count);
  if At >= Count then
    Exit(0);
  Result := 2 * Ord(PByte(@A)[At] > PByte(@B)[At]) - 1;
end;

function CompareChar(const A, B; Count: SizeInt): SizeInt;
begin
  Result := CompareByte(A, B, Count);
end;

function CompareChar0(const A, B; Count: SizeInt): SizeInt;
var
  At: SizeInt;
begin
  for At := 0 to Count - 1 do
    if PByte(@A)[At] <> PByte(@B)[At] then
      Exit(2 * Ord(PByte(@A)[At] > PByte(@B)[At]) - 1)
    else if PByte(@A)[At] = 0 then
      Break;
  Result := 0;
end;

function CompareWord(const A, B; Count: SizeInt): SizeInt;
var
  At: SizeInt;
begin
  At := CommonBytes(@A, @B, Count * SizeOf(Word)) div SizeOf(Word);
  if At >= Count then
    Exit(0);
  Result := 2 * Ord(PWord(@A)[At] > PWord(@B)[At]) - 1;
end;

function CompareDWord(const A, B; Count: SizeInt): SizeInt;
var
  At: SizeInt;
begin
  At := CommonBytes(@A, @B, Count * SizeOf(DWord)) div SizeOf(DWord);
  if At >= Count then
    Exit(0);
  Result := 2 * Ord(PDWord(@A)[At] > PDWord(@B)[At]) - 1;
end;
