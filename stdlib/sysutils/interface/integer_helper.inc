{ The methods of one integer type, TValue. }

type
  THelper = type helper for TValue
    const MinValue = Low(TValue);
    const MaxValue = High(TValue);
    class function Parse(const S: string): TValue; static;
    class function TryParse(const S: string; out Value: TValue): Boolean; static;
    class function Size: Integer; static;
    class function ToString(Value: TValue): string; static;
    function ToString: string;
    function ToBoolean: Boolean;
    function ToSingle: Single;
    function ToDouble: Double;
    function ToExtended: Extended;
    function ToBinString: string;
    function ToHexString(Digits: Integer = 2 * SizeOf(TValue)): string;
    function TestBit(Index: Byte): Boolean;
    { These change the variable, and yield its new value. }
    function ToggleBit(Index: Byte): TValue;
    function SetBit(Index: Byte): TValue;
    function ClearBit(Index: Byte): TValue;
  end;
