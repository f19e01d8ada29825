{ The memory of counted strings, and their comparison.

  Strings of both widths are handled here as plain pointers, so nothing is counted behind this code's back.
  A routine that takes a string and yields one takes over the caller's count, unless it raises. }

const
  WideCodePage = 1200;

{ Of a string or a dynamic array. }
function CountOf(P: Pointer): PSizeInt; inline;
begin
  Result := PSizeInt(P) - 2;
end;

function HeaderOf(S: Pointer): PAnsiRec; inline;
begin
  Result := PAnsiRec(S) - 1;
end;

function AddAtomically(var Count: SizeInt; Amount: SizeInt): SizeInt; intrinsic 'atomic_add';

procedure Retain(P: Pointer); public name 'pxx_retain';
begin
  if (P <> nil) and (CountOf(P)^ >= 0) then
    if IsMultiThread then
    begin
      Seldom;
      AddAtomically(CountOf(P)^, 1);
    end
    else
      Inc(CountOf(P)^);
end;

{ Gives up one count, and tells whether it was the last. }
function IsLastCount(P: Pointer): Boolean; inline;
var
  Count: SizeInt;
begin
  Count := CountOf(P)^;
  if Count <= 1 then
    Exit(Count = 1);
  if IsMultiThread then
    Exit(AddAtomically(CountOf(P)^, -1) = 1);
  CountOf(P)^ := Count - 1;
  Result := False;
end;

procedure ReleasePresentString(S: Pointer); noinline;
begin
  if IsLastCount(S) then
    FreeMem(HeaderOf(S));
end;

procedure ReleaseString(S: Pointer); public name 'pxx_release_string';
begin
  if S <> nil then
    ReleasePresentString(S);
end;

{ Libraries that count references themselves call Free Pascal's run time by these names. }
procedure RetainByName(S: Pointer); public name 'FPC_ANSISTR_INCR_REF';
begin
  Retain(S);
end;

procedure ReleaseByName(var S: Pointer); public name 'FPC_ANSISTR_DECR_REF';
begin
  ReleaseString(S);
  S := nil;
end;

function LengthOf(S: Pointer): SizeInt; inline;
begin
  if S = nil then
    Exit(0);
  Result := HeaderOf(S)^.Len;
end;

function StringSize(Count, Width: SizeInt): PtrUInt; inline;
begin
  Result := SizeOf(TAnsiRec) + PtrUInt(Count + 1) * PtrUInt(Width);
end;

procedure Terminate(S: PByte; Count, Width: SizeInt); inline;
begin
  HeaderOf(S)^.Len := Count;
  S[Count * Width] := 0;
  S[Count * Width + Width - 1] := 0;
end;

{ A string of Count undefined characters, with room for Room. }
function NewString(Count, Room: SizeInt; CodePage: Word; Width: SizeInt): PByte; inline;
var
  Header: PAnsiRec;
begin
  if Room > High(SizeInt) div 4 then
    HandleError(HeapFullCode);
  Header := GetMem(StringSize(Room, Width));
  Header^.CodePage := CodePage;
  Header^.ElementSize := Width;
  Header^.Ref := 1;
  Result := PByte(Header + 1);
  Terminate(Result, Count, Width);
end;

{ Whether a string that is not empty can be changed to Count characters where it is. }
function FitsInPlace(S: Pointer; Count, Width: SizeInt): Boolean; inline;
begin
  Result := (HeaderOf(S)^.Ref = 1) and (StringSize(Count, Width) <= MemSize(HeaderOf(S)));
end;

{ Moves a string that is not empty to memory of its own, and gives it the length Count. }
function Relocated(S: Pointer; Count, Room: SizeInt): PByte;
var
  Width: SizeInt;
begin
  Width := HeaderOf(S)^.ElementSize;
  Result := NewString(Count, Room, HeaderOf(S)^.CodePage, Width);
  if Count > HeaderOf(S)^.Len then
  begin
    Count := HeaderOf(S)^.Len;
    Move(S^, Result^, (Count + 1) * Width);
  end
  else
    Move(S^, Result^, Count * Width);
  ReleasePresentString(S);
end;

function Unshared(S: Pointer): Pointer; public name 'pxx_unique_string';
begin
  Result := S;
  if (S <> nil) and (HeaderOf(S)^.Ref <> 1) then
    Result := Relocated(S, HeaderOf(S)^.Len, HeaderOf(S)^.Len);
end;

procedure UniqueString(var S: RawByteString);
begin
  Pointer(S) := Unshared(Pointer(S));
end;

procedure UniqueString(var S: UnicodeString);
begin
  Pointer(S) := Unshared(Pointer(S));
end;

function Resized(S: Pointer; Count: SizeInt; CodePage: Word; Width: SizeInt): Pointer; inline;
const
  SlackAlwaysKept = 64;
begin
  Result := nil;
  if Count <= 0 then
    ReleaseString(S)
  else if S = nil then
    Result := NewString(Count, Count, CodePage, Width)
  else if FitsInPlace(S, Count, Width) and (Count + SlackAlwaysKept >= HeaderOf(S)^.Len shr 1) then
  begin
    Terminate(S, Count, Width);
    Result := S;
  end
  else
    Result := Relocated(S, Count, Count);
end;

{ What a new string of a type with this code page is marked with. }
function CodePageFor(CodePage: Word): Word; inline;
begin
  Result := CodePage;
  if (CodePage <= CP_OEMCP) or (CodePage = CP_NONE) then
    Result := DefaultSystemCodePage;
end;

procedure PxxSetLength(var S: RawByteString; Count: SizeInt; CodePage: Word);
begin
  Pointer(S) := Resized(Pointer(S), Count, CodePageFor(CodePage), SizeOf(Char));
end;

procedure PxxSetLength(var S: UnicodeString; Count: SizeInt);
begin
  Pointer(S) := Resized(Pointer(S), Count, WideCodePage, SizeOf(WideChar));
end;

function StringRefCount(const S: RawByteString): SizeInt;
begin
  if Pointer(S) = nil then
    Exit(0);
  Result := CountOf(Pointer(S))^;
end;

function StringRefCount(const S: UnicodeString): SizeInt;
begin
  if Pointer(S) = nil then
    Exit(0);
  Result := CountOf(Pointer(S))^;
end;

function StringElementSize(const S: RawByteString): Word;
begin
  if Pointer(S) = nil then
    Exit(SizeOf(Char));
  Result := HeaderOf(Pointer(S))^.ElementSize;
end;

function StringElementSize(const S: UnicodeString): Word;
begin
  Result := SizeOf(WideChar);
end;

function HaveOneEncoding(A, B: Word): Boolean; inline;
begin
  Result := (A = B) or (CodePageFor(A) = CodePageFor(B));
end;

function CompareRuns(A: PByte; CountA: SizeInt; B: PByte; CountB: SizeInt): SizeInt; inline;
var
  Shorter, At: SizeInt;
begin
  Shorter := CountA;
  if CountB < Shorter then
    Shorter := CountB;
  At := CommonBytes(A, B, Shorter);
  if At = Shorter then
    Result := CountA - CountB
  else
    Result := SizeInt(A[At]) - B[At];
end;

function CompareAcrossCodePages(const A, B: RawByteString): SizeInt; noinline;
begin
  Result := PxxCompare(PxxToUnicode(A), PxxToUnicode(B));
end;

function PxxCompare(const A, B: RawByteString): SizeInt;
begin
  if (Pointer(A) = nil) or (Pointer(B) = nil) then
    Exit(LengthOf(Pointer(A)) - LengthOf(Pointer(B)));
  if not HaveOneEncoding(HeaderOf(Pointer(A))^.CodePage, HeaderOf(Pointer(B))^.CodePage) then
    Exit(CompareAcrossCodePages(A, B));
  Result := CompareRuns(Pointer(A), HeaderOf(Pointer(A))^.Len, Pointer(B), HeaderOf(Pointer(B))^.Len);
end;

function PxxCompare(const A, B: UnicodeString): SizeInt;
var
  Shorter: SizeInt;
begin
  Shorter := Length(A);
  if Length(B) < Shorter then
    Shorter := Length(B);
  Result := CompareWord(Pointer(A)^, Pointer(B)^, Shorter);
  if Result = 0 then
    Result := Length(A) - Length(B);
end;

function PxxEqual(const A, B: RawByteString): Boolean; public name 'pxx_equal_ansi';
var
  Count: SizeInt;
begin
  if (Pointer(A) = Pointer(B)) or (Pointer(A) = nil) or (Pointer(B) = nil) then
    Exit(Pointer(A) = Pointer(B));
  if not HaveOneEncoding(HeaderOf(Pointer(A))^.CodePage, HeaderOf(Pointer(B))^.CodePage) then
    Exit(CompareAcrossCodePages(A, B) = 0);
  Count := HeaderOf(Pointer(A))^.Len;
  Result := (Count = HeaderOf(Pointer(B))^.Len) and (CommonBytes(Pointer(A), Pointer(B), Count) = Count);
end;

function PxxEqual(const A, B: UnicodeString): Boolean; public name 'pxx_equal_unicode';
begin
  Result := (Length(A) = Length(B)) and (CompareWord(Pointer(A)^, Pointer(B)^, Length(A)) = 0);
end;
