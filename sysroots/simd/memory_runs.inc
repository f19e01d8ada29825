{ Runs of bytes, on CPUs that have 16-byte vectors and can load from any address.

  A short run is done as two pieces that may overlap, one from each end, so it takes no loop. }

type
  { Words at any address. }
  PLoose = ^TLoose;
  TLoose = packed record
    case Byte of
      4: (Four: DWord);
      8: (Eight: QWord);
  end;

const
  { From here on the processor's own block instructions are faster than a loop. }
  LongRun = 1024;
  OneInEachByte = QWord($0101010101010101);

procedure Copy16(Target, Source: Pointer); intrinsic 'copy16';
procedure Fill16(Target: Pointer; Pattern: QWord); intrinsic 'fill16';
procedure CopyLongRun(Target, Source: Pointer; Count: SizeInt); intrinsic 'copy_bytes';
procedure FillLongRun(Target: Pointer; Value: Byte; Count: SizeInt); intrinsic 'fill_bytes';
function Match16(Address: Pointer; Value: Byte): DWord; intrinsic 'match16';
function Equal16(A, B: Pointer): DWord; intrinsic 'equal16';

procedure MoveMany(From, Into: PByte; Count: SizeInt);
var
  First, Second: QWord;
  At: SizeInt;
begin
  if PtrUInt(Into - From) < PtrUInt(Count) then
  begin
    First := PLoose(From)^.Eight;
    Second := PLoose(From + 8)^.Eight;
    repeat
      Dec(Count, 16);
      Copy16(Into + Count, From + Count);
    until Count <= 16;
  end
  else if (Count >= LongRun) and (PtrUInt(From - Into) >= LongRun) then
  begin
    CopyLongRun(Into, From, Count);
    Exit;
  end
  else
  begin
    Dec(Count, 16);
    First := PLoose(From + Count)^.Eight;
    Second := PLoose(From + Count + 8)^.Eight;
    At := 0;
    repeat
      Copy16(Into + At, From + At);
      Inc(At, 16);
    until At >= Count;
    Inc(Into, Count);
  end;
  PLoose(Into)^.Eight := First;
  PLoose(Into + 8)^.Eight := Second;
end;

procedure Move(const Source; var Target; Count: SizeInt);
var
  From, Into: PByte;
  Head, Middle, Tail: QWord;
begin
  From := @Source;
  Into := @Target;
  if Count > 16 then
    MoveMany(From, Into, Count)
  else if Count >= 8 then
  begin
    Head := PLoose(From)^.Eight;
    Tail := PLoose(From + Count - 8)^.Eight;
    PLoose(Into)^.Eight := Head;
    PLoose(Into + Count - 8)^.Eight := Tail;
  end
  else if Count >= 4 then
  begin
    Head := PLoose(From)^.Four;
    Tail := PLoose(From + Count - 4)^.Four;
    PLoose(Into)^.Four := Head;
    PLoose(Into + Count - 4)^.Four := Tail;
  end
  else if Count > 0 then
  begin
    Head := From[0];
    Middle := From[Count shr 1];
    Tail := From[Count - 1];
    Into[0] := Head;
    Into[Count shr 1] := Middle;
    Into[Count - 1] := Tail;
  end;
end;

{ Count is at least 16, and a multiple of the length at which Pattern repeats. }
procedure FillMany(Into: PByte; Count: SizeInt; Pattern: QWord); inline;
var
  Last: PByte;
begin
  Last := Into + Count - 16;
  repeat
    Fill16(Into, Pattern);
    Inc(Into, 16);
  until Into >= Last;
  Fill16(Last, Pattern);
end;

procedure FillChar(var Target; Count: SizeInt; Value: Byte);
var
  Into: PByte;
  Pattern: QWord;
begin
  Into := @Target;
  Pattern := Value * OneInEachByte;
  if Count >= LongRun then
    FillLongRun(Into, Value, Count)
  else if Count >= 16 then
    FillMany(Into, Count, Pattern)
  else if Count >= 8 then
  begin
    PLoose(Into)^.Eight := Pattern;
    PLoose(Into + Count - 8)^.Eight := Pattern;
  end
  else if Count >= 4 then
  begin
    PLoose(Into)^.Four := DWord(Pattern);
    PLoose(Into + Count - 4)^.Four := DWord(Pattern);
  end
  else if Count > 0 then
  begin
    Into[0] := Value;
    Into[Count shr 1] := Value;
    Into[Count - 1] := Value;
  end;
end;

procedure FillPattern(var Target; Count: SizeInt; Pattern: QWord);
begin
  if Count >= 16 then
    FillMany(@Target, Count, Pattern)
  else if Count > 8 then
  begin
    PLoose(@Target)^.Eight := Pattern;
    PLoose(PByte(@Target) + Count - 8)^.Eight := Pattern;
  end
  else
    Move(Pattern, Target, Count);
end;

{ Reads whole aligned blocks, which never reach into a page that the buffer does not. }
function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
var
  Block: PByte;
  Matches: DWord;
begin
  if Count = 0 then
    Exit(-1);
  Block := PByte(PtrUInt(@Buffer) and not PtrUInt(15));
  Matches := Match16(Block, Value) shr (PtrUInt(@Buffer) and 15);
  Result := 0;
  while Matches = 0 do
  begin
    Inc(Block, 16);
    Result := Block - PByte(@Buffer);
    if SizeUInt(Result) >= SizeUInt(Count) then
      Exit(-1);
    Matches := Match16(Block, Value);
  end;
  Inc(Result, PxxTrailingZeros(Matches));
  if SizeUInt(Result) >= SizeUInt(Count) then
    Result := -1;
end;

{ How many of Count bytes are the same at the start of A and B. }
function CommonBytes(A, B: PByte; Count: SizeInt): SizeInt; inline;
var
  Unequal: DWord;
  Difference: QWord;
begin
  Result := 0;
  while Count - Result >= 16 do
  begin
    Unequal := Equal16(A + Result, B + Result) xor $FFFF;
    if Unequal <> 0 then
      Exit(Result + PxxTrailingZeros(Unequal));
    Inc(Result, 16);
  end;
  if Count - Result >= 8 then
  begin
    Difference := PLoose(A + Result)^.Eight xor PLoose(B + Result)^.Eight;
    if Difference <> 0 then
      Exit(Result + SizeInt(PxxTrailingZeros(Difference) shr 3));
    Inc(Result, 8);
  end;
  while (Result < Count) and (A[Result] = B[Result]) do
    Inc(Result);
end;
