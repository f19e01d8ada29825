{ Byte order, and addresses as text. }

function htonl(Host: Cardinal): Cardinal;
begin
  Result := NtoBE(Host);
end;

function ntohl(Net: Cardinal): Cardinal;
begin
  Result := BEtoN(Net);
end;

function htons(Host: Word): Word;
begin
  Result := NtoBE(Host);
end;

function ntohs(Net: Word): Word;
begin
  Result := BEtoN(Net);
end;

function HostToNet(Host: in_addr): in_addr;
begin
  Result.s_addr := htonl(Host.s_addr);
end;

function NetToHost(Net: in_addr): in_addr;
begin
  Result := HostToNet(Net);
end;

function HostToNet(Host: LongInt): LongInt;
begin
  Result := NtoBE(Host);
end;

function NetToHost(Net: LongInt): LongInt;
begin
  Result := BEtoN(Net);
end;

function ShortHostToNet(Host: Word): Word;
begin
  Result := htons(Host);
end;

function ShortNetToHost(Net: Word): Word;
begin
  Result := ntohs(Net);
end;

function NetAddrToStr(Address: in_addr): AnsiString;
begin
  with Address do
    WriteStr(Result, s_bytes[1], '.', s_bytes[2], '.', s_bytes[3], '.', s_bytes[4]);
end;

function HostAddrToStr(Address: in_addr): AnsiString;
begin
  Result := NetAddrToStr(HostToNet(Address));
end;

{ Takes from Rest what precedes the next separator, and that separator. }
function NextPart(var Rest: AnsiString; Separator: Char): AnsiString;
begin
  Result := Copy(Rest, 1, Pos(Separator, Rest + Separator) - 1);
  Delete(Rest, 1, Length(Result) + 1);
end;

{ -1 unless it is from one to MostDigits digits. }
function PartValue(const Part: AnsiString; Base, MostDigits: Integer): Integer;
var
  Letter: Char;
  Digit: Integer;
begin
  Result := -Ord((Part = '') or (Length(Part) > MostDigits));
  for Letter in Part do
  begin
    Digit := Pos(UpCase(Letter), '0123456789ABCDEF') - 1;
    if (Result < 0) or (Digit < 0) or (Digit >= Base) then
      Exit(-1);
    Result := Result * Base + Digit;
  end;
end;

function TryStrToHostAddr(const Text: AnsiString; out Address: in_addr): Boolean;
var
  Rest: AnsiString;
  Number: Cardinal;
  Count, Value: Integer;
begin
  Address := NoAddress;
  Rest := Text + '.';
  Number := 0;
  for Count := 1 to 4 do
  begin
    Value := PartValue(NextPart(Rest, '.'), 10, 3);
    if (Value < 0) or (Value > 255) then
      Exit(False);
    Number := Number shl 8 or Cardinal(Value);
  end;
  Result := Rest = '';
  if Result then
    Address.s_addr := Number;
end;

function StrToHostAddr(const Text: AnsiString): in_addr;
begin
  TryStrToHostAddr(Text, Result);
end;

function StrToNetAddr(const Text: AnsiString): in_addr;
begin
  Result := HostToNet(StrToHostAddr(Text));
end;

function HostAddrToStr6(Address: in6_addr): AnsiString;
var
  I, Run, Longest, Start: Integer;
begin
  Run := 0;
  Longest := 0;
  Start := -1;
  for I := 0 to 7 do
  begin
    Run := (Run + 1) * Ord(Address.u6_addr16[I] = 0);
    if Run > Longest then
    begin
      Longest := Run;
      Start := I + 1 - Run;
    end;
  end;
  Result := '';
  for I := 0 to 7 do
    if I = Start then
      Result := Result + '::'
    else if (I < Start) or (I >= Start + Longest) then
    begin
      if (I > 0) and (I <> Start + Longest) then
        Result := Result + ':';
      Result := Result + HexStr(ntohs(Address.u6_addr16[I]), 4);
    end;
end;

function NetAddrToStr6(Address: in6_addr): AnsiString;
begin
  Result := HostAddrToStr6(Address);
end;

{ Puts the groups of Text at the start of Address, and returns their count or -1. The last two may be an IPv4 address. }
function ReadGroups(Text: AnsiString; out Address: in6_addr): Integer;
var
  Value: Integer;
  Short: in_addr;
begin
  Address := NoAddress6;
  Result := 0;
  if Text <> '' then
    Text := Text + ':';
  while Text <> '' do
  begin
    if (Result <= 6) and TryStrToHostAddr(Copy(Text, 1, Length(Text) - 1), Short) then
    begin
      Short := HostToNet(Short);
      Move(Short, Address.u6_addr16[Result], SizeOf(Short));
      Exit(Result + 2);
    end;
    Value := PartValue(NextPart(Text, ':'), 16, 4);
    if (Value < 0) or (Result = 8) then
      Exit(-1);
    Address.u6_addr16[Result] := htons(Value);
    Inc(Result);
  end;
end;

function TryStrToHostAddr6(const Text: AnsiString; out Address: in6_addr): Boolean;
var
  Gap, Before, After: Integer;
  Tail: in6_addr;
begin
  Gap := Pos('::', Text);
  if Gap = 0 then
    Result := ReadGroups(Text, Address) = 8
  else
  begin
    Before := ReadGroups(Copy(Text, 1, Gap - 1), Address);
    After := ReadGroups(Copy(Text, Gap + 2), Tail);
    Result := (Before >= 0) and (After >= 0) and (Before + After < 8) and (Pos('.', Copy(Text, 1, Gap)) = 0);
    if Result and (After > 0) then
      Move(Tail, Address.u6_addr16[8 - After], 2 * After);
  end;
  if not Result then
    Address := NoAddress6;
end;

function StrToHostAddr6(const Text: AnsiString): in6_addr;
begin
  TryStrToHostAddr6(Text, Result);
end;

function StrToNetAddr6(const Text: AnsiString): in6_addr;
begin
  Result := StrToHostAddr6(Text);
end;

procedure Str2UnixSockAddr(const Path: ShortString; var Address: TUnixSockAddr; var Size: LongInt);
begin
  if Length(Path) >= SizeOf(Address.path) then
    Error(reRangeError);
  Address := Default(TUnixSockAddr);
  Address.family := AF_UNIX;
  Move(Path[1], Address.path, Length(Path));
  Size := SizeOf(Address.family) + Length(Path) + 1;
end;
