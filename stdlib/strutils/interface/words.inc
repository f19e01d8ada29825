{ Words, which count from 1 and are never empty, and delimited fields, which may be. }

const
  DigitChars = ['0'..'9'];
  Brackets = ['(', ')', '[', ']', '{', '}'];
  StdWordDelims = [#0..' ', ',', '.', ';', '/', '\', ':', '''', '"', '`'] + Brackets;
  StdSwitchChars = ['-', '/'];
  WordDelimiters: TSysCharSet = [#0..#255] - ['a'..'z', 'A'..'Z', '0'..'9'];

function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
function WordPosition(N: Integer; const S: string; const Delimiters: TSysCharSet): SizeInt;
function ExtractWord(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
function ExtractWordPos(N: Integer; const S: string; const Delimiters: TSysCharSet; out At: Integer): string;
function ExtractDelimited(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
{ Leaves At after the delimiters that follow. }
function ExtractSubstr(const S: string; var At: Integer; const Delimiters: TSysCharSet): string;
function IsWordPresent(const Wanted, S: string; const Delimiters: TSysCharSet): Boolean;
function SplitString(const S, Delimiters: string): TStringDynArray;
function Copy2Symb(const S: string; Symbol: Char): string;
function Copy2SymbDel(var S: string; Symbol: Char): string;
function Copy2Space(const S: string): string;
function Copy2SpaceDel(var S: string): string;
function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
