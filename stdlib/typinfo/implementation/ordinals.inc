{ Enumerations and sets, to and from text. }

type
  TSetBits = set of Byte;

{ The list of names ends with that of the unit, and an empty one. }
function GetEnumNameCount(Info: PTypeInfo): SizeInt;
var
  Name: PShortString;
begin
  if Info^.Kind = tkBool then
    Exit(Length(BooleanIdents));
  Name := @GetTypeData(Info)^.NameList;
  Result := -1;
  while Name^ <> '' do
  begin
    Name := AfterName(Name^);
    Inc(Result);
  end;
end;

function GetEnumName(Info: PTypeInfo; Value: Integer): string;
var
  Name: PShortString;
  Skipped: Integer;
begin
  if Info^.Kind = tkBool then
    Exit(BooleanIdents[Value <> 0]);
  if Info^.Kind <> tkEnumeration then
    Exit(IntToStr(Value));
  with GetTypeData(Info)^ do
  begin
    if (Value < MinValue) or (Value > MaxValue) then
      Exit('');
    Name := @NameList;
    for Skipped := MinValue + 1 to Value do
      if Name^ <> '' then
        Name := AfterName(Name^);
  end;
  Result := Name^;
end;

function GetEnumValue(Info: PTypeInfo; const Name: string): Integer;
var
  Candidate: PShortString;
begin
  if Info^.Kind = tkBool then
  begin
    if SameText(Name, BooleanIdents[True]) then
      Exit(1);
    Exit(Ord(SameText(Name, BooleanIdents[False])) - 1);
  end;
  if Info^.Kind <> tkEnumeration then
    Exit(StrToIntDef(Name, -1));
  Candidate := @GetTypeData(Info)^.NameList;
  for Result := 0 to GetEnumNameCount(Info) - 1 do
  begin
    if SameText(Candidate^, Name) then
      Exit(GetTypeData(Info)^.MinValue + Result);
    Candidate := AfterName(Candidate^);
  end;
  Result := -1;
end;

{ The member that a set's first bit stands for. A packed set leaves out the bytes below its lowest member. }
function FirstMember(Info: PTypeInfo): Integer;
begin
  with GetTypeData(Info)^ do
    if GetTypeData(CompType)^.MaxValue < SetSize * 8 then
      Result := 0
    else
      Result := GetTypeData(CompType)^.MinValue and not 7;
end;

function BitsToString(Info: PTypeInfo; const Bits: TSetBits; Brackets: Boolean): string;
var
  Bit: Byte;
begin
  Result := '';
  for Bit in Bits do
  begin
    if Result <> '' then
      Result := Result + ',';
    Result := Result + GetEnumName(GetTypeData(Info)^.CompType, FirstMember(Info) + Bit);
  end;
  if Brackets then
    Result := '[' + Result + ']';
end;

function StringToBits(Info: PTypeInfo; const Value: string): TSetBits;
var
  Start, At, Member: Integer;
  Name: string;
begin
  Result := [];
  Start := 1;
  for At := 1 to Length(Value) + 1 do
    if (At > Length(Value)) or (Value[At] in ['[', ']', ',', ' ']) then
    begin
      Name := Copy(Value, Start, At - Start);
      Start := At + 1;
      if Name = '' then
        Continue;
      Member := GetEnumValue(GetTypeData(Info)^.CompType, Name);
      if Member < 0 then
        raise EPropertyError.CreateFmt('Unknown enumeration value: "%s"', [Name]);
      Include(Result, Member - FirstMember(Info));
    end;
end;

function SetToString(Info: PTypeInfo; Value: Pointer; Brackets: Boolean): string;
var
  Bits: TSetBits;
begin
  Bits := [];
  Move(Value^, Bits, GetTypeData(Info)^.SetSize);
  Result := BitsToString(Info, Bits, Brackets);
end;

function SetToString(Info: PTypeInfo; Value: LongInt; Brackets: Boolean): string;
var
  Bits: TSetBits;
begin
  Bits := [];
  Move(Value, Bits, SizeOf(Value));
  Result := SetToString(Info, @Bits, Brackets);
end;

function SetToString(Prop: PPropInfo; Value: Pointer; Brackets: Boolean): string;
begin
  Result := SetToString(Prop^.PropType, Value, Brackets);
end;

function SetToString(Prop: PPropInfo; Value: LongInt; Brackets: Boolean): string;
begin
  Result := SetToString(Prop^.PropType, Value, Brackets);
end;

procedure StringToSet(Info: PTypeInfo; const Value: string; Target: Pointer);
var
  Bits: TSetBits;
begin
  Bits := StringToBits(Info, Value);
  Move(Bits, Target^, GetTypeData(Info)^.SetSize);
end;

function StringToSet(Info: PTypeInfo; const Value: string): LongInt;
var
  Bits: TSetBits;
begin
  Bits := StringToBits(Info, Value);
  Move(Bits, Result, SizeOf(Result));
end;

procedure StringToSet(Prop: PPropInfo; const Value: string; Target: Pointer);
begin
  StringToSet(Prop^.PropType, Value, Target);
end;

function StringToSet(Prop: PPropInfo; const Value: string): LongInt;
begin
  Result := StringToSet(Prop^.PropType, Value);
end;
