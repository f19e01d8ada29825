{ The string routines for UTF-16. }

function Trimmed(const S: UnicodeString; Left, Right: Boolean): UnicodeString;
var
  First, Last: SizeInt;
begin
  First := 1;
  Last := Length(S);
  while Left and (First <= Last) and (S[First] <= ' ') do
    Inc(First);
  while Right and (Last >= First) and (S[Last] <= ' ') do
    Dec(Last);
  Result := Copy(S, First, Last - First + 1);
end;

function Trim(const S: UnicodeString): UnicodeString;
begin
  Result := Trimmed(S, True, True);
end;

function TrimLeft(const S: UnicodeString): UnicodeString;
begin
  Result := Trimmed(S, True, False);
end;

function TrimRight(const S: UnicodeString): UnicodeString;
begin
  Result := Trimmed(S, False, True);
end;

function ShiftedAscii(const S: UnicodeString; const Letters: TSysCharSet): UnicodeString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    if CharInSet(Result[I], Letters) then
      Result[I] := WideChar(Ord(Result[I]) xor 32);
end;

function UpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := ShiftedAscii(S, ['a'..'z']);
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := ShiftedAscii(S, ['A'..'Z']);
end;

function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := System.UpCase(S);
end;

function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := System.LowerCase(S);
end;

function UnicodeCompareStr(const A, B: UnicodeString): PtrInt;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function UnicodeCompareText(const A, B: UnicodeString): PtrInt;
begin
  Result := UnicodeCompareStr(UnicodeUpperCase(A), UnicodeUpperCase(B));
end;

function UnicodeSameStr(const A, B: UnicodeString): Boolean;
begin
  Result := A = B;
end;

function UnicodeSameText(const A, B: UnicodeString): Boolean;
begin
  Result := UnicodeCompareText(A, B) = 0;
end;

function WideUpperCase(const S: WideString): WideString;
begin
  Result := UnicodeUpperCase(S);
end;

function WideLowerCase(const S: WideString): WideString;
begin
  Result := UnicodeLowerCase(S);
end;

function WideCompareStr(const A, B: WideString): PtrInt;
begin
  Result := UnicodeCompareStr(A, B);
end;

function WideCompareText(const A, B: WideString): PtrInt;
begin
  Result := UnicodeCompareText(A, B);
end;

function WideSameStr(const A, B: WideString): Boolean;
begin
  Result := A = B;
end;

function WideSameText(const A, B: WideString): Boolean;
begin
  Result := UnicodeSameText(A, B);
end;

function CharInSet(C: WideChar; const Chars: TSysCharSet): Boolean;
begin
  Result := (Ord(C) < 256) and (Chr(Ord(C)) in Chars);
end;

function ByteLength(const S: UnicodeString): Integer;
begin
  Result := Length(S) * SizeOf(WideChar);
end;

function UnicodeStringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString;
var
  Searched, Wanted, Replaced: UnicodeString;
  At, From: SizeInt;
begin
  Searched := S;
  Wanted := Old;
  if rfIgnoreCase in Flags then
  begin
    Searched := UnicodeUpperCase(S);
    Wanted := UnicodeUpperCase(Old);
  end;
  Replaced := '';
  From := 1;
  repeat
    At := Pos(Wanted, Searched, From);
    if At = 0 then
      Break;
    Replaced := Replaced + Copy(S, From, At - From) + New;
    From := At + Length(Old);
  until not (rfReplaceAll in Flags);
  Result := Replaced + Copy(S, From, Length(S));
end;

function StringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString;
begin
  Result := UnicodeStringReplace(S, Old, New, Flags);
end;

function WideStringReplace(const S, Old, New: WideString; Flags: TReplaceFlags): WideString;
begin
  Result := UnicodeStringReplace(S, Old, New, Flags);
end;

function UnicodeFormat(const Pattern: UnicodeString; const Args: array of const): UnicodeString;
begin
  Result := UnicodeFormat(Pattern, Args, DefaultFormatSettings);
end;

function UnicodeFormat(const Pattern: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings): UnicodeString;
var
  Encoded: array of TVarRec = nil;
  Texts: array of RawByteString = nil;
  I: SizeInt;
begin
  { By way of UTF-8, which loses nothing. }
  SetLength(Encoded, Length(Args));
  SetLength(Texts, Length(Args));
  for I := 0 to High(Args) do
  begin
    Encoded[I] := Args[I];
    case Args[I].VType of
      vtUnicodeString, vtWideString: Texts[I] := UTF8Encode(UnicodeString(Args[I].VUnicodeString));
      vtPWideChar: Texts[I] := UTF8Encode(UnicodeString(Args[I].VPWideChar));
      vtWideChar: Texts[I] := UTF8Encode(UnicodeString(Args[I].VWideChar));
      vtAnsiString, vtString, vtPChar, vtChar: Texts[I] := UTF8Encode(UnicodeString(Format('%s', Args[I..I])));
    else
      Continue;
    end;
    SetCodePage(Texts[I], CP_ACP, False);
    Encoded[I].VType := vtAnsiString;
    Encoded[I].VAnsiString := Pointer(Texts[I]);
  end;
  Result := UTF8Decode(Format(PChar(UTF8Encode(Pattern)), Encoded, Settings));
end;

function WideFormat(const Pattern: WideString; const Args: array of const): WideString;
begin
  Result := UnicodeFormat(Pattern, Args);
end;

function WideFormat(const Pattern: WideString; const Args: array of const; const Settings: TFormatSettings): WideString;
begin
  Result := UnicodeFormat(Pattern, Args, Settings);
end;

procedure UnicodeFmtStr(var Target: UnicodeString; const Pattern: UnicodeString; const Args: array of const);
begin
  Target := UnicodeFormat(Pattern, Args);
end;

procedure WideFmtStr(var Target: WideString; const Pattern: WideString; const Args: array of const);
begin
  Target := UnicodeFormat(Pattern, Args);
end;

function IsLeadChar(C: WideChar): Boolean;
begin
  Result := (C >= #$D800) and (C <= #$DFFF);
end;
