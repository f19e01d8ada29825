{ Cutting, repeating, replacing, padding and trimming. }

function IfThen(Condition: Boolean; const WhenTrue: string; const WhenFalse: string): string;
begin
  Result := BoolToStr(Condition, WhenTrue, WhenFalse);
end;

function RandomFrom(const Values: array of string): string;
begin
  Result := Values[Random(Integer(Length(Values)))];
end;

function LeftStr(const S: AnsiString; const Count: SizeInt): AnsiString;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: AnsiString; const Count: SizeInt): AnsiString;
begin
  Result := SysUtils.RightStr(S, Count);
end;

function MidStr(const S: AnsiString; const Start, Count: SizeInt): AnsiString;
begin
  Result := Copy(S, Start, Count * Ord(Start >= 1));
end;

function LeftStr(const S: UnicodeString; const Count: SizeInt): UnicodeString;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: UnicodeString; const Count: SizeInt): UnicodeString;
begin
  Result := Copy(S, Length(S) - Count + 1, Count);
end;

function MidStr(const S: UnicodeString; const Start, Count: SizeInt): UnicodeString;
begin
  Result := Copy(S, Start, Count);
end;

function AnsiLeftStr(const S: string; const Count: SizeInt): string;
begin
  Result := LeftStr(S, Count);
end;

function AnsiRightStr(const S: string; const Count: SizeInt): string;
begin
  Result := RightStr(S, Count);
end;

function AnsiMidStr(const S: string; const Start, Count: SizeInt): string;
begin
  Result := MidStr(S, Start, Count);
end;

function DupeString(const S: string; Count: Integer): string;
var
  I: Integer;
begin
  Result := StringOfChar(#0, Length(S) * Count);
  for I := 0 to Count - 1 do
    Move(Pointer(S)^, PChar(Result)[I * Length(S)], Length(S));
end;

function ReverseString(const S: string): string;
var
  I: SizeInt;
begin
  Result := StringOfChar(#0, Length(S));
  for I := 1 to Length(S) do
    Result[I] := S[Length(S) + 1 - I];
end;

function AnsiReverseString(const S: string): string;
begin
  Result := ReverseString(S);
end;

function StuffString(const S: string; Start, Count: Cardinal; const Part: string): string;
begin
  Result := Copy(S, 1, Int64(Start) - 1) + Part + Copy(S, Int64(Start) + Count, Length(S));
end;

function ReplaceStr(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll]);
end;

function ReplaceText(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll, rfIgnoreCase]);
end;

function AnsiReplaceStr(const S, Old, New: string): string;
begin
  Result := ReplaceStr(S, Old, New);
end;

function AnsiReplaceText(const S, Old, New: string): string;
begin
  Result := ReplaceText(S, Old, New);
end;

function StringsReplace(const S: string; Old, New: array of string; Flags: TReplaceFlags): string;
var
  At, I, Found: SizeInt;
begin
  if Length(Old) <> Length(New) then
    raise Exception.Create('Amount of search and replace strings don''t match');
  Result := '';
  At := 1;
  while At <= Length(S) do
  begin
    Found := -1;
    for I := High(Old) downto 0 do
      if (Old[I] <> '') and Copy(S, At, Length(Old[I])).StartsWith(Old[I], rfIgnoreCase in Flags) then
        Found := I;
    if Found < 0 then
    begin
      Result := Result + S[At];
      Inc(At);
      Continue;
    end;
    Result := Result + New[Found];
    Inc(At, Length(Old[Found]));
    if not (rfReplaceAll in Flags) then
      Exit(Result + Copy(S, At, Length(S)));
  end;
end;

function DelChars(const S: string; C: Char): string;
begin
  Result := ReplaceStr(S, C, '');
end;

function DelSpace(const S: string): string;
begin
  Result := DelChars(S, ' ');
end;

function DelSpace1(const S: string): string;
begin
  Result := S;
  while ContainsStr(Result, '  ') do
    Result := ReplaceStr(Result, '  ', ' ');
end;

function Tab2Space(const S: string; Count: Byte): string;
begin
  Result := ReplaceStr(S, #9, Space(Count));
end;

function AddChar(C: Char; const S: string; Width: Integer): string;
begin
  Result := S.PadLeft(Width, C);
end;

function AddCharR(C: Char; const S: string; Width: Integer): string;
begin
  Result := S.PadRight(Width, C);
end;

function PadLeft(const S: string; Width: Integer): string;
begin
  Result := S.PadLeft(Width);
end;

function PadRight(const S: string; Width: Integer): string;
begin
  Result := S.PadRight(Width);
end;

function PadCenter(const S: string; Width: SizeInt): string;
begin
  Result := PadRight(StringOfChar(' ', Width div 2 - Length(S) div 2) + S, Width);
end;

function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
begin
  Result := Copy(S, PosSet([#0..#255] - Chars, S), Length(S) * Ord(not IsEmptyStr(S, Chars)));
end;

function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
var
  Last: SizeInt;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] in Chars) do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function TrimSet(const S: string; const Chars: TSysCharSet): string;
begin
  Result := TrimLeftSet(TrimRightSet(S, Chars), Chars);
end;

procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimLeftSet(S, Chars);
end;

procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimRightSet(S, Chars);
end;

procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimSet(S, Chars);
end;

function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
begin
  Result := PosSet([#0..#255] - Blanks, S) = 0;
end;

function XorString(const Key, S: ShortString): ShortString;
var
  I: Integer;
begin
  Result := S;
  for I := 1 to Length(S) * Ord(Key <> '') do
    Result[I] := Chr(Ord(S[I]) xor Ord(Key[(I - 1) mod Length(Key) + 1]));
end;

function LeftBStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := LeftStr(S, Count);
end;

function RightBStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := RightStr(S, Count);
end;

function MidBStr(const S: AnsiString; Start, Count: SizeInt): AnsiString;
begin
  Result := Copy(S, Start, Count);
end;

function XorEncode(const Key, Source: string): string;
var
  I: SizeInt;
begin
  Result := '';
  for I := 0 to Length(Source) - 1 do
    Result := Result + LowerCase(IntToHex(Ord(Source[I + 1]) xor Ord(PChar(Key)[I mod (Length(Key) + Ord(Key = ''))]), 2));
end;

function XorDecode(const Key, Source: string): string;
var
  I: SizeInt;
begin
  Result := '';
  for I := 0 to Length(Source) div 2 - 1 do
    Result := Result + Chr(StrToIntDef('$' + Copy(Source, 2 * I + 1, 2), 32) xor
      Ord(PChar(Key)[I mod (Length(Key) + Ord(Key = ''))]));
end;
