{ Floats and currency to text and back. The digits are those that Str gives. }

type
  TFloatFormat = (ffGeneral, ffExponent, ffFixed, ffNumber, ffCurrency);
  TFloatValue = (fvExtended, fvCurrency, fvSingle, fvReal, fvDouble, fvComp);

  { The value 0.Digits times 10 to the power of Exponent. }
  TFloatRec = record
    Exponent: Integer;
    Negative: Boolean;
    Digits: array[0..18] of Char;
  end;

const
  MinCurrency: Currency = -922337203685477.5807;
  MaxCurrency: Currency = 922337203685477.5807;
procedure FloatToDecimal(out Decimal: TFloatRec; const Value; Kind: TFloatValue; Precision, Decimals: Integer);
procedure FloatToDecimal(out Decimal: TFloatRec; Value: Extended; Precision, Decimals: Integer);
function TextToFloat(Buffer: PChar; out Value; Kind: TFloatValue; const Settings: TFormatSettings): Boolean;
function TextToFloat(Buffer: PChar; out Value; Kind: TFloatValue): Boolean;
function TextToFloat(Buffer: PChar; out Value: Extended): Boolean;
function FloatToText(Buffer: PChar; Value: Extended; Style: TFloatFormat; Precision, Digits: Integer): LongInt;
function TryFloatToCurr(const Value: Extended; var Amount: Currency): Boolean;
function FloatToCurr(const Value: Extended): Currency;

{$ifdef FPC_HAS_TYPE_EXTENDED}
function FloatToStrF(Value: Extended; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
function FloatToStrF(Value: Extended; Style: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStr(Value: Extended; const Settings: TFormatSettings): string;
function FloatToStr(Value: Extended): string;
function TryStrToFloat(const S: string; out Value: Extended; const Settings: TFormatSettings): Boolean;
function TryStrToFloat(const S: string; out Value: Extended): Boolean;
{$endif}
function FloatToStrF(Value: Double; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
function FloatToStrF(Value: Double; Style: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStr(Value: Double; const Settings: TFormatSettings): string;
function FloatToStr(Value: Double): string;
function TryStrToFloat(const S: string; out Value: Double; const Settings: TFormatSettings): Boolean;
function TryStrToFloat(const S: string; out Value: Double): Boolean;
function FloatToStrF(Value: Single; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
function FloatToStrF(Value: Single; Style: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStr(Value: Single; const Settings: TFormatSettings): string;
function FloatToStr(Value: Single): string;
function TryStrToFloat(const S: string; out Value: Single; const Settings: TFormatSettings): Boolean;
function TryStrToFloat(const S: string; out Value: Single): Boolean;
function FloatToStrF(Value: Currency; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
function FloatToStrF(Value: Currency; Style: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStr(Value: Currency; const Settings: TFormatSettings): string;
function FloatToStr(Value: Currency): string;
function FloatToStrF(Value: Comp; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
function FloatToStrF(Value: Comp; Style: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStr(Value: Comp; const Settings: TFormatSettings): string;
function FloatToStr(Value: Comp): string;
function FloatToStr(Value: Int64; const Settings: TFormatSettings): string;
function FloatToStr(Value: Int64): string;
function CurrToStr(Value: Currency; const Settings: TFormatSettings): string;
function CurrToStr(Value: Currency): string;
function CurrToStrF(Value: Currency; Style: TFloatFormat; Digits: Integer; const Settings: TFormatSettings): string;
function CurrToStrF(Value: Currency; Style: TFloatFormat; Digits: Integer): string;
function TryStrToCurr(const S: string; out Value: Currency; const Settings: TFormatSettings): Boolean;
function TryStrToCurr(const S: string; out Value: Currency): Boolean;
function StrToFloat(const S: string; const Settings: TFormatSettings): Extended;
function StrToFloat(const S: string): Extended;
function StrToFloatDef(const S: string; const Default: Extended; const Settings: TFormatSettings): Extended;
function StrToFloatDef(const S: string; const Default: Extended): Extended;
function StrToCurr(const S: string; const Settings: TFormatSettings): Currency;
function StrToCurr(const S: string): Currency;
function StrToCurrDef(const S: string; const Default: Currency; const Settings: TFormatSettings): Currency;
function StrToCurrDef(const S: string; const Default: Currency): Currency;
function FloatToText(Buffer: PChar; Value: Extended; Style: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): LongInt;
function TextToFloat(Buffer: PChar; out Value: Extended; const Settings: TFormatSettings): Boolean;
