{ The methods of one Boolean type, TValue. }

type
  THelper = type helper for TValue
    class function Size: Integer; static;
    class function Parse(const S: string): Boolean; static;
    class function TryToParse(const S: string; out Value: Boolean): Boolean; static;
    class function ToString(Value: Boolean; UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): string; static;
    function ToString(UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): string;
    function ToInteger: Integer;
  end;
