{ Format: `%[index:][-][width][.precision]type`, where a number may be `*`. }

function Format(const Pattern: string; const Args: array of const): string;
function Format(const Pattern: string; const Args: array of const; const Settings: TFormatSettings): string;
procedure FmtStr(var Target: string; const Pattern: string; const Args: array of const);
function StrFmt(Buffer, Pattern: PChar; const Args: array of const): PChar;
function StrLFmt(Buffer: PChar; Limit: Cardinal; Pattern: PChar; const Args: array of const): PChar;
function FormatBuf(var Buffer; Room: Cardinal; const Pattern; PatternSize: Cardinal;
  const Args: array of const): Cardinal;
{ Reads blank-separated fields into what Pointers point at: %d an Integer, %f an Extended, %s a string, %c a Char. }
function SScanf(const S, Pattern: string; const Pointers: array of Pointer): Integer;
procedure FmtStr(var Target: string; const Pattern: string; const Args: array of const;
  const Settings: TFormatSettings);
function StrFmt(Buffer, Pattern: PChar; const Args: array of const; const Settings: TFormatSettings): PChar;
function StrLFmt(Buffer: PChar; Limit: Cardinal; Pattern: PChar; const Args: array of const;
  const Settings: TFormatSettings): PChar;
