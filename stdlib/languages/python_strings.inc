{ NilPy's strings as bytes, and numbers as digits. }

type
  PHeader = ^THeader;
  THeader = record
    CodePage: TSystemCodePage;
    ElementSize: Word;
    Count, Size: SizeInt;
  end;

  TCharacter = record
    Header: THeader;
    Bytes: array[0..1] of Char;
  end;

const
  Marks: array[Boolean] of TSystemCodePage = (CP_UTF8, CP_ASCII);

var
  { The constant strings of one ASCII character, each made as it is first needed. }
  Characters: array[0..127] of TCharacter;

procedure RetainText(Text: PChar); external name 'pxx_retain';
procedure ReleaseText(Text: PChar); external name 'pxx_release_string';

function HeaderOf(Text: PChar): PHeader; inline;
begin
  Result := PHeader(Text) - 1;
end;

function SizeOfText(Text: PChar): Int64; inline; public name 'pxx_py_size';
begin
  if Text = nil then
    Exit(0);
  Result := HeaderOf(Text)^.Size;
end;

function IsAscii(Text: PChar): Boolean; inline; public name 'pxx_py_is_ascii';
begin
  Result := (Text = nil) or (HeaderOf(Text)^.CodePage = CP_ASCII);
end;

function ByteAt(Text: PByte; Offset: Int64): Int64; inline; public name 'pxx_py_byte';
begin
  Result := Text[SizeInt(Offset)];
end;

function NewText(Size, Room: SizeInt; IsAllAscii: Boolean): PChar;
begin
  Result := PChar(GetMem(SizeOf(THeader) + Room + 1)) + SizeOf(THeader);
  HeaderOf(Result)^.CodePage := Marks[IsAllAscii];
  HeaderOf(Result)^.ElementSize := 1;
  HeaderOf(Result)^.Count := 1;
  HeaderOf(Result)^.Size := Size;
  Result[Size] := #0;
end;

function TextOfByte(Value: Int64): PChar; public name 'pxx_py_text_of_byte';
begin
  if Value > High(Characters) then
  begin
    Result := NewText(1, 1, False);
    Result^ := Chr(Value);
    Exit;
  end;
  with Characters[Value] do
  begin
    if Header.Size = 0 then
    begin
      Header.CodePage := CP_ASCII;
      Header.ElementSize := 1;
      Header.Count := -1;
      Header.Size := 1;
      Bytes[0] := Chr(Value);
    end;
    Result := @Bytes;
  end;
end;

function TextOf(Bytes: PChar; Size: SizeInt): PChar;
var
  Plain: SizeInt;
begin
  if Size <= 0 then
    Exit(nil);
  if Size = 1 then
    Exit(TextOfByte(Ord(Bytes^)));
  Plain := 0;
  while (Plain < Size) and (Bytes[Plain] < #$80) do
    Inc(Plain);
  Result := NewText(Size, Size, Plain = Size);
  Move(Bytes^, Result^, Size);
end;

function Cut(Text: PChar; Start, Stop: Int64): PChar; public name 'pxx_py_cut';
begin
  Result := TextOf(Text + Start, Stop - Start);
end;

function ForPascal(Text: PChar): AnsiString; public name 'pxx_py_for_pascal';
begin
  SetString(Result, Text, SizeOfText(Text));
end;

function Concatenate(Parts: PPChar; Count: SizeInt): PChar; public name 'pxx_py_concatenate';
var
  I, Size: SizeInt;
  IsAllAscii: Boolean;
begin
  Size := 0;
  IsAllAscii := True;
  for I := 0 to Count - 1 do
  begin
    Inc(Size, SizeOfText(Parts[I]));
    IsAllAscii := IsAllAscii and IsAscii(Parts[I]);
  end;
  if Size = 0 then
    Exit(nil);
  Result := NewText(Size, Size, IsAllAscii);
  Size := 0;
  for I := 0 to Count - 1 do
  begin
    Move(Parts[I]^, Result[Size], SizeOfText(Parts[I]));
    Inc(Size, SizeOfText(Parts[I]));
  end;
end;

{ More may be Text itself. }
procedure AppendText(var Text: PChar; More: PChar); public name 'pxx_py_append';
var
  Old, Added: SizeInt;
  Longer: PChar;
begin
  Old := SizeOfText(Text);
  Added := SizeOfText(More);
  if Added = 0 then
    Exit;
  if Old = 0 then
  begin
    RetainText(More);
    Text := More;
    Exit;
  end;
  Longer := Text;
  if (HeaderOf(Text)^.Count <> 1) or (MemSize(HeaderOf(Text)) <= SizeOf(THeader) + Old + Added) then
  begin
    Longer := NewText(Old, Old + Added + Old div 2, IsAscii(Text));
    Move(Text^, Longer^, Old);
  end;
  Move(More^, Longer[Old], Added);
  Longer[Old + Added] := #0;
  HeaderOf(Longer)^.CodePage := Marks[IsAscii(Text) and IsAscii(More)];
  HeaderOf(Longer)^.Size := Old + Added;
  if Longer <> Text then
    ReleaseText(Text);
  Text := Longer;
end;

function AreEqual(A, B: PChar): Boolean; public name 'pxx_py_equal';
begin
  Result := (A = B) or (SizeOfText(A) = SizeOfText(B)) and (A^ = B^) and (CompareByte(A^, B^, SizeOfText(A)) = 0);
end;

{ The order of UTF-8's bytes is that of its code points. }
function CompareTexts(A, B: PChar): Int64; public name 'pxx_py_compare';
var
  Shorter: SizeInt;
begin
  Shorter := SizeOfText(A);
  if SizeOfText(B) < Shorter then
    Shorter := SizeOfText(B);
  Result := CompareByte(A^, B^, Shorter);
  if Result = 0 then
    Result := SizeOfText(A) - SizeOfText(B);
end;

{ The offset must be in the text, or at its end. }
function HasAt(Text, Part: PChar; Offset: Int64): Boolean; public name 'pxx_py_has_at';
begin
  Result := (Part = nil) or (Offset + SizeOfText(Part) <= SizeOfText(Text)) and (Text[Offset] = Part^) and
    (CompareByte(Text[Offset], Part^, SizeOfText(Part)) = 0);
end;

function HashOf(Text: PChar): Int64; public name 'pxx_py_hash';
const
  Multiplier = 1000003;
var
  I: SizeInt;
  Hash: PtrUInt;
begin
  Hash := 0;
  for I := 0 to SizeOfText(Text) - 1 do
    Hash := Hash * Multiplier + Ord(Text[I]);
  Result := Int64(Hash);
end;

function IntegerText(Value: Int64): PChar; public name 'pxx_py_integer_text';
var
  Digits: string[20];
begin
  Str(Value, Digits);
  Result := TextOf(@Digits[1], Length(Digits));
end;

function RealText(Value: Double; IsSingle, HasExponent, RoundsShortest: Boolean; Decimals: SizeInt): PChar;
  external name 'pxx_values_real_text';
function ParseReal(Digits: PChar; Count: SizeInt; IsSingle: Boolean): Double; external name 'pxx_values_parse_real';

function FloatText(Value: Double; HasExponent: Boolean; Decimals: Int64): PChar; public name 'pxx_py_float_text';
var
  Written: PChar;
begin
  Written := RealText(Value, False, HasExponent, False, Decimals);
  Result := TextOf(Written, StrLen(Written));
  FreeMem(Written);
end;

function ParseFloat(Text: PChar): Double; public name 'pxx_py_parse_float';
begin
  Result := ParseReal(Text, SizeOfText(Text), False);
end;
