{ The methods of numbers, Booleans and GUIDs. }

{$define THelper := TByteHelper}{$define TValue := Byte}{$I integer_helper.inc}
{$define THelper := TShortIntHelper}{$define TValue := ShortInt}{$I integer_helper.inc}
{$define THelper := TWordHelper}{$define TValue := Word}{$I integer_helper.inc}
{$define THelper := TSmallIntHelper}{$define TValue := SmallInt}{$I integer_helper.inc}
{$define THelper := TCardinalHelper}{$define TValue := Cardinal}{$I integer_helper.inc}
{$define THelper := TIntegerHelper}{$define TValue := Integer}{$I integer_helper.inc}
{$define THelper := TInt64Helper}{$define TValue := Int64}{$I integer_helper.inc}
{$define THelper := TQWordHelper}{$define TValue := QWord}{$I integer_helper.inc}

{$define THelper := TSingleHelper}{$define TValue := Single}{$define TParts := TSingleRec}
{$I float_helper.inc}
{$define THelper := TDoubleHelper}{$define TValue := Double}{$define TParts := TDoubleRec}
{$I float_helper.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define THelper := TExtendedHelper}{$define TValue := Extended}{$define TParts := TExtended80Rec}
{$I float_helper.inc}
{$endif}

{$define THelper := TBooleanHelper}{$define TValue := Boolean}{$I boolean_helper.inc}
{$define THelper := TByteBoolHelper}{$define TValue := ByteBool}{$I boolean_helper.inc}
{$define THelper := TWordBoolHelper}{$define TValue := WordBool}{$I boolean_helper.inc}
{$define THelper := TLongBoolHelper}{$define TValue := LongBool}{$I boolean_helper.inc}
{$undef THelper}{$undef TValue}{$undef TParts}

class function TGuidHelper.Create(const S: string): TGuid;
begin
  Result := StringToGUID(S);
end;

class function TGuidHelper.NewGuid: TGuid;
begin
  CheckOSError(CreateGUID(Result));
end;

function TGuidHelper.ToString(SkipBraces: Boolean): string;
begin
  Result := Copy(GUIDToString(Self), 1 + Ord(SkipBraces), 38 - 2 * Ord(SkipBraces));
end;

class function TGuidHelper.Create(const Data; Order: TEndian): TGuid;
begin
  Result := TGuid(Data);
  if Order = CPUEndian then
    Exit;
  Result.D1 := SwapEndian(Result.D1);
  Result.D2 := SwapEndian(Result.D2);
  Result.D3 := SwapEndian(Result.D3);
end;

class function TGuidHelper.Create(const Bytes: TBytes; Order: TEndian): TGuid;
begin
  Result := Create(Bytes, 0, Order);
end;

class function TGuidHelper.Create(const Bytes: TBytes; Start: Cardinal; Order: TEndian): TGuid;
begin
  if Length(Bytes) < Int64(Start) + SizeOf(TGuid) then
    raise EArgumentException.CreateFmt(SInvalidCount, [Length(Bytes)]);
  Result := Create(Bytes[Start], Order);
end;

class function TGuidHelper.Create(A: Cardinal; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGuid;
begin
  Result.D1 := A;
  Result.D2 := B;
  Result.D3 := C;
  Result.D4 := [D, E, F, G, H, I, J, K];
end;

class function TGuidHelper.Empty: TGuid;
begin
  Result := GUID_NULL;
end;

function TGuidHelper.ToByteArray(Order: TEndian): TBytes;
begin
  Result := nil;
  SetLength(Result, SizeOf(TGuid));
  PGuid(Result)^ := Create(Self, Order);
end;
