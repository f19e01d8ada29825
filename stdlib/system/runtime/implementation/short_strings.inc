{ Assigning, appending to and comparing short strings. Each is a length byte and at most Max characters. }

procedure AssignShort(Target: PByte; Max: SizeInt; Source: PByte); public name 'pxx_assign_short';
begin
  if Source^ < Max then
    Max := Source^;
  Move(Source[1], Target[1], Max);
  Target^ := Max;
end;

procedure AppendShort(Target: PByte; Max: SizeInt; Source: PByte); public name 'pxx_append_short';
var
  Added: SizeInt;
begin
  Added := Max - Target^;
  if Source^ < Added then
    Added := Source^;
  Move(Source[1], Target[Target^ + 1], Added);
  Inc(Target^, Added);
end;

procedure AppendShortChar(Target: PByte; Max: SizeInt; C: Byte); public name 'pxx_append_short_char';
begin
  if Target^ < Max then
  begin
    Inc(Target^);
    Target[Target^] := C;
  end;
end;

procedure PxxSetLength(var S: OpenString; Count: SizeInt);
begin
  if Count > High(S) then
    Count := High(S);
  if Count < 0 then
    Count := 0;
  S[0] := Chr(Count);
end;

function PxxCompare(const A, B: ShortString): SizeInt;
begin
  Result := CompareRuns(PByte(@A) + 1, Length(A), PByte(@B) + 1, Length(B));
end;

function PxxEqual(const A, B: ShortString): Boolean; public name 'pxx_equal_short';
begin
  Result := (A[0] = B[0]) and (CommonBytes(PByte(@A) + 1, PByte(@B) + 1, Length(A)) = Length(A));
end;
