{ Runs of bytes, a word at a time where the addresses allow it. }

const
  WordSize = SizeOf(PtrUInt);

function IsAligned(Address: Pointer): Boolean; inline;
begin
  Result := PtrUInt(Address) and (WordSize - 1) = 0;
end;

function AlignAlike(A, B: Pointer): Boolean; inline;
begin
  Result := IsAligned(Pointer(PtrUInt(A) xor PtrUInt(B)));
end;

procedure MoveUpwards(From, Into, Stop: PByte);
begin
  while Into <> Stop do
  begin
    if IsAligned(Pointer(PtrUInt(From) or PtrUInt(Into))) and (Stop - Into >= WordSize) then
      repeat
        PPtrUInt(Into)^ := PPtrUInt(From)^;
        Inc(From, WordSize);
        Inc(Into, WordSize);
      until Stop - Into < WordSize
    else
      repeat
        Into^ := From^;
        Inc(From);
        Inc(Into);
      until (Into = Stop) or AlignAlike(From, Into);
  end;
end;

{ From and Into are the ends of the runs. }
procedure MoveDownwards(From, Into, Stop: PByte);
begin
  while Into <> Stop do
  begin
    if IsAligned(Pointer(PtrUInt(From) or PtrUInt(Into))) and (Into - Stop >= WordSize) then
      repeat
        Dec(From, WordSize);
        Dec(Into, WordSize);
        PPtrUInt(Into)^ := PPtrUInt(From)^;
      until Into - Stop < WordSize
    else
      repeat
        Dec(From);
        Dec(Into);
        Into^ := From^;
      until (Into = Stop) or AlignAlike(From, Into);
  end;
end;

procedure Move(const Source; var Target; Count: SizeInt);
begin
  if Count <= 0 then
    Exit;
  if PtrUInt(PByte(@Target) - PByte(@Source)) < PtrUInt(Count) then
    MoveDownwards(PByte(@Source) + Count, PByte(@Target) + Count, @Target)
  else
    MoveUpwards(@Source, @Target, PByte(@Target) + Count);
end;

procedure FillChar(var Target; Count: SizeInt; Value: Byte);
var
  Into: PByte;
  Pattern: PtrUInt;
begin
  Into := @Target;
  Pattern := Value * (High(PtrUInt) div 255);
  while Count > 0 do
    if IsAligned(Into) and (Count >= WordSize) then
      repeat
        PPtrUInt(Into)^ := Pattern;
        Inc(Into, WordSize);
        Dec(Count, WordSize);
      until Count < WordSize
    else
    begin
      Into^ := Value;
      Inc(Into);
      Dec(Count);
    end;
end;

{ Count is a multiple of the length at which Pattern repeats. }
procedure FillPattern(var Target; Count: SizeInt; Pattern: QWord);
begin
  if Count <= SizeOf(Pattern) then
    Move(Pattern, Target, Count)
  else
  begin
    Move(Pattern, Target, SizeOf(Pattern));
    MoveUpwards(@Target, PByte(@Target) + SizeOf(Pattern), PByte(@Target) + Count);
  end;
end;

function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PByte(@Buffer)[Result] <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

{ How many of Count bytes are the same at the start of A and B. }
function CommonBytes(A, B: PByte; Count: SizeInt): SizeInt;
begin
  Result := 0;
  if IsAligned(Pointer(PtrUInt(A) or PtrUInt(B))) then
    while (Count - Result >= WordSize) and (PPtrUInt(A + Result)^ = PPtrUInt(B + Result)^) do
      Inc(Result, WordSize);
  while (Result < Count) and (A[Result] = B[Result]) do
    Inc(Result);
end;
