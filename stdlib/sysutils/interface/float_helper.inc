{ The methods of one float type, TValue, whose bits TParts describes. }

type
  THelper = type helper for TValue
    const Epsilon: TValue = Least;
    const MaxValue: TValue = Greatest;
    const MinValue: TValue = -Greatest;
    const NaN = TValue(0.0 / 0.0);
    const PositiveInfinity = TValue(1.0 / 0.0);
    const NegativeInfinity = TValue(-1.0 / 0.0);
  private
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Biased: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Bits: QWord);
    function GetByte(Index: Cardinal): Byte;
    procedure SetByte(Index: Cardinal; Value: Byte);
    function GetWord(Index: Cardinal): Word;
    procedure SetWord(Index: Cardinal; Value: Word);
  public
    class function Size: Integer; static;
    class function Parse(const S: string): TValue; static;
    class function Parse(const S: string; const Settings: TFormatSettings): TValue; static;
    class function TryParse(const S: string; out Value: TValue): Boolean; static;
    class function TryParse(const S: string; out Value: TValue; const Settings: TFormatSettings): Boolean; static;
    class function IsNan(Value: TValue): Boolean; static;
    class function IsInfinity(Value: TValue): Boolean; static;
    class function IsNegativeInfinity(Value: TValue): Boolean; static;
    class function IsPositiveInfinity(Value: TValue): Boolean; static;
    class function ToString(Value: TValue): string; static;
    class function ToString(Value: TValue; const Settings: TFormatSettings): string; static;
    class function ToString(Value: TValue; Style: TFloatFormat; Precision, Digits: Integer): string; static;
    class function ToString(Value: TValue; Style: TFloatFormat; Precision, Digits: Integer;
      const Settings: TFormatSettings): string; static;
    function ToString: string;
    function ToString(const Settings: TFormatSettings): string;
    function ToString(Style: TFloatFormat; Precision, Digits: Integer): string;
    function ToString(Style: TFloatFormat; Precision, Digits: Integer; const Settings: TFormatSettings): string;
    function IsNan: Boolean;
    function IsInfinity: Boolean;
    function IsNegativeInfinity: Boolean;
    function IsPositiveInfinity: Boolean;
    function SpecialType: TFloatSpecial;
    function Exponent: Integer;
    function Fraction: Extended;
    function Mantissa: QWord;
    procedure BuildUp(Negative: Boolean; Bits: QWord; Power: Integer);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
    property Bytes[Index: Cardinal]: Byte read GetByte write SetByte;
    property Words[Index: Cardinal]: Word read GetWord write SetWord;
  end;
