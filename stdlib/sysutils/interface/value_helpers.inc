{ The methods of numbers, Booleans and GUIDs. }

type
  TByteHelper = type helper for Byte
    const MinValue = Low(Byte);
    const MaxValue = High(Byte);
    class function Parse(const S: string): Byte; static;
    class function Size: Integer; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2 * SizeOf(Byte)): string;
    function ToString: string;
  end;

  TShortIntHelper = type helper for ShortInt
    const MinValue = Low(ShortInt);
    const MaxValue = High(ShortInt);
    class function Parse(const S: string): ShortInt; static;
    class function Size: Integer; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2 * SizeOf(ShortInt)): string;
    function ToString: string;
  end;

  TWordHelper = type helper for Word
    const MinValue = Low(Word);
    const MaxValue = High(Word);
    class function Parse(const S: string): Word; static;
    class function Size: Integer; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2 * SizeOf(Word)): string;
    function ToString: string;
  end;

  TSmallIntHelper = type helper for SmallInt
    const MinValue = Low(SmallInt);
    const MaxValue = High(SmallInt);
    class function Parse(const S: string): SmallInt; static;
    class function Size: Integer; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2 * SizeOf(SmallInt)): string;
    function ToString: string;
  end;

  TCardinalHelper = type helper for Cardinal
    const MinValue = Low(Cardinal);
    const MaxValue = High(Cardinal);
    class function Parse(const S: string): Cardinal; static;
    class function Size: Integer; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2 * SizeOf(Cardinal)): string;
    function ToString: string;
  end;

  TIntegerHelper = type helper for Integer
    const MinValue = Low(Integer);
    const MaxValue = High(Integer);
    class function Parse(const S: string): Integer; static;
    class function Size: Integer; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2 * SizeOf(Integer)): string;
    function ToString: string;
  end;

  TInt64Helper = type helper for Int64
    const MinValue = Low(Int64);
    const MaxValue = High(Int64);
    class function Parse(const S: string): Int64; static;
    class function Size: Integer; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2 * SizeOf(Int64)): string;
    function ToString: string;
  end;

  TQWordHelper = type helper for QWord
    const MinValue = Low(QWord);
    const MaxValue = High(QWord);
    class function Parse(const S: string): QWord; static;
    class function Size: Integer; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2 * SizeOf(QWord)): string;
    function ToString: string;
  end;

  TSingleHelper = type helper for Single
    const NaN = Single(0.0 / 0.0);
    const PositiveInfinity = Single(1.0 / 0.0);
    const NegativeInfinity = Single(-1.0 / 0.0);
    class function Parse(const S: string): Single; static;
    function IsNan: Boolean;
    function IsInfinity: Boolean;
    function ToString: string;
    function ToString(Style: TFloatFormat; Precision, Digits: Integer): string;
  end;

  TDoubleHelper = type helper for Double
    const NaN = Double(0.0 / 0.0);
    const PositiveInfinity = Double(1.0 / 0.0);
    const NegativeInfinity = Double(-1.0 / 0.0);
    class function Parse(const S: string): Double; static;
    function IsNan: Boolean;
    function IsInfinity: Boolean;
    function ToString: string;
    function ToString(Style: TFloatFormat; Precision, Digits: Integer): string;
  end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
  TExtendedHelper = type helper for Extended
    const NaN = Extended(0.0 / 0.0);
    const PositiveInfinity = Extended(1.0 / 0.0);
    const NegativeInfinity = Extended(-1.0 / 0.0);
    class function Parse(const S: string): Extended; static;
    function IsNan: Boolean;
    function IsInfinity: Boolean;
    function ToString: string;
    function ToString(Style: TFloatFormat; Precision, Digits: Integer): string;
  end;
{$endif}

  {$push}{$scopedenums on}
  TUseBoolStrs = (False, True);
  {$pop}

  TBooleanHelper = type helper for Boolean
    class function Parse(const S: string): Boolean; static;
    function ToInteger: Integer;
    function ToString(UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): string;
  end;

  TGuidHelper = type helper for TGuid
    class function Create(const S: string): TGuid; static;
    class function NewGuid: TGuid; static;
    function ToString(SkipBraces: Boolean = False): string;
  end;
