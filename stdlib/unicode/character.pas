{ Unicode categories and letter case. An index into a string counts from 1, and may start a surrogate pair. }
unit Character;

interface

uses
  SysUtils;

type
  {$scopedenums on}
  TUnicodeCategory = (ucUppercaseLetter, ucLowercaseLetter, ucTitlecaseLetter, ucModifierLetter, ucOtherLetter,
    ucNonSpacingMark, ucCombiningMark, ucEnclosingMark, ucDecimalNumber, ucLetterNumber, ucOtherNumber,
    ucConnectPunctuation, ucDashPunctuation, ucOpenPunctuation, ucClosePunctuation, ucInitialPunctuation,
    ucFinalPunctuation, ucOtherPunctuation, ucMathSymbol, ucCurrencySymbol, ucModifierSymbol, ucOtherSymbol,
    ucSpaceSeparator, ucLineSeparator, ucParagraphSeparator, ucControl, ucFormat, ucSurrogate, ucPrivateUse,
    ucUnassigned);

  TCharacter = class
    class function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory; static;
    class function IsUpper(C: UnicodeChar): Boolean; static;
    class function IsLower(C: UnicodeChar): Boolean; static;
    class function IsLetter(C: UnicodeChar): Boolean; static;
    class function IsDigit(C: UnicodeChar): Boolean; static;
    class function IsLetterOrDigit(C: UnicodeChar): Boolean; static;
    class function IsNumber(C: UnicodeChar): Boolean; static;
    class function IsPunctuation(C: UnicodeChar): Boolean; static;
    class function IsSymbol(C: UnicodeChar): Boolean; static;
    class function IsSeparator(C: UnicodeChar): Boolean; static;
    class function IsControl(C: UnicodeChar): Boolean; static;
    class function GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory; static;
    class function IsUpper(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLower(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLetter(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsDigit(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsNumber(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsPunctuation(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsSymbol(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsSeparator(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsControl(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsWhiteSpace(C: UnicodeChar): Boolean; static;
    class function IsSurrogate(C: UnicodeChar): Boolean; static;
    class function IsHighSurrogate(C: UnicodeChar): Boolean; static;
    class function IsLowSurrogate(C: UnicodeChar): Boolean; static;
    class function IsSurrogatePair(First, Second: UnicodeChar): Boolean; static;
    class function ConvertFromUtf32(C: UCS4Char): UnicodeString; static;
    class function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char; static;
    class function ToUpper(C: UnicodeChar): UnicodeChar; static;
    class function ToUpper(const S: UnicodeString): UnicodeString; static;
    class function ToLower(C: UnicodeChar): UnicodeChar; static;
    class function ToLower(const S: UnicodeString): UnicodeString; static;
  end;

function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
function IsUpper(C: UnicodeChar): Boolean;
function IsLower(C: UnicodeChar): Boolean;
function IsLetter(C: UnicodeChar): Boolean;
function IsDigit(C: UnicodeChar): Boolean;
function IsLetterOrDigit(C: UnicodeChar): Boolean;
function IsNumber(C: UnicodeChar): Boolean;
function IsPunctuation(C: UnicodeChar): Boolean;
function IsSymbol(C: UnicodeChar): Boolean;
function IsSeparator(C: UnicodeChar): Boolean;
function IsControl(C: UnicodeChar): Boolean;
function GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory;
function IsUpper(const S: UnicodeString; Index: Integer): Boolean;
function IsLower(const S: UnicodeString; Index: Integer): Boolean;
function IsLetter(const S: UnicodeString; Index: Integer): Boolean;
function IsDigit(const S: UnicodeString; Index: Integer): Boolean;
function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
function IsNumber(const S: UnicodeString; Index: Integer): Boolean;
function IsPunctuation(const S: UnicodeString; Index: Integer): Boolean;
function IsSymbol(const S: UnicodeString; Index: Integer): Boolean;
function IsSeparator(const S: UnicodeString; Index: Integer): Boolean;
function IsControl(const S: UnicodeString; Index: Integer): Boolean;
function IsWhiteSpace(C: UnicodeChar): Boolean;
function IsSurrogate(C: UnicodeChar): Boolean;
function IsHighSurrogate(C: UnicodeChar): Boolean;
function IsLowSurrogate(C: UnicodeChar): Boolean;
function IsSurrogatePair(First, Second: UnicodeChar): Boolean;
function ConvertFromUtf32(C: UCS4Char): UnicodeString;
function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
function ToUpper(C: UnicodeChar): UnicodeChar;
function ToUpper(const S: UnicodeString): UnicodeString;
function ToLower(C: UnicodeChar): UnicodeChar;
function ToLower(const S: UnicodeString): UnicodeString;

implementation

type
  { The first and last character, the step between characters, and what to add to them. }
  TCaseRun = array[0..3] of Word;

{$I case_tables.inc}
{$I category_table.inc}

function CategoryOf(Point: Cardinal): TUnicodeCategory;
var
  First, Stop, Middle: Integer;
begin
  First := 0;
  Stop := Length(CategoryRuns);
  while Stop - First > 1 do
  begin
    Middle := (First + Stop) div 2;
    if CategoryRuns[Middle] shr 8 <= Point then
      First := Middle
    else
      Stop := Middle;
  end;
  Result := TUnicodeCategory(CategoryRuns[First] and $FF);
end;

function Mapped(C: UnicodeChar; const Runs: array of TCaseRun): UnicodeChar;
var
  I: Integer;
begin
  I := 0;
  while (I < High(Runs)) and (Runs[I, 1] < Ord(C)) do
    Inc(I);
  Result := C;
  if (Ord(C) >= Runs[I, 0]) and (Ord(C) <= Runs[I, 1]) and ((Ord(C) - Runs[I, 0]) mod Runs[I, 2] = 0) then
    Result := UnicodeChar(Word(Ord(C) + Runs[I, 3]));
end;

function Mapped(const S: UnicodeString; const Runs: array of TCaseRun): UnicodeString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(Result) do
    Result[I] := Mapped(Result[I], Runs);
end;

class function TCharacter.GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := Character.GetUnicodeCategory(C);
end;

class function TCharacter.IsUpper(C: UnicodeChar): Boolean;
begin
  Result := Character.IsUpper(C);
end;

class function TCharacter.IsLower(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLower(C);
end;

class function TCharacter.IsLetter(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetter(C);
end;

class function TCharacter.IsDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsDigit(C);
end;

class function TCharacter.IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetterOrDigit(C);
end;

class function TCharacter.IsNumber(C: UnicodeChar): Boolean;
begin
  Result := Character.IsNumber(C);
end;

class function TCharacter.IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := Character.IsPunctuation(C);
end;

class function TCharacter.IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSymbol(C);
end;

class function TCharacter.IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSeparator(C);
end;

class function TCharacter.IsControl(C: UnicodeChar): Boolean;
begin
  Result := Character.IsControl(C);
end;

class function TCharacter.GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory;
begin
  Result := Character.GetUnicodeCategory(S, Index);
end;

class function TCharacter.IsUpper(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsUpper(S, Index);
end;

class function TCharacter.IsLower(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLower(S, Index);
end;

class function TCharacter.IsLetter(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLetter(S, Index);
end;

class function TCharacter.IsDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsDigit(S, Index);
end;

class function TCharacter.IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLetterOrDigit(S, Index);
end;

class function TCharacter.IsNumber(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsNumber(S, Index);
end;

class function TCharacter.IsPunctuation(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsPunctuation(S, Index);
end;

class function TCharacter.IsSymbol(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSymbol(S, Index);
end;

class function TCharacter.IsSeparator(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSeparator(S, Index);
end;

class function TCharacter.IsControl(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsControl(S, Index);
end;

class function TCharacter.IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := Character.IsWhiteSpace(C);
end;

class function TCharacter.IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogate(C);
end;

class function TCharacter.IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsHighSurrogate(C);
end;

class function TCharacter.IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLowSurrogate(C);
end;

class function TCharacter.IsSurrogatePair(First, Second: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogatePair(First, Second);
end;

class function TCharacter.ConvertFromUtf32(C: UCS4Char): UnicodeString;
begin
  Result := Character.ConvertFromUtf32(C);
end;

class function TCharacter.ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  Result := Character.ConvertToUtf32(S, Index);
end;

class function TCharacter.ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToUpper(C);
end;

class function TCharacter.ToUpper(const S: UnicodeString): UnicodeString;
begin
  Result := Character.ToUpper(S);
end;

class function TCharacter.ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToLower(C);
end;

class function TCharacter.ToLower(const S: UnicodeString): UnicodeString;
begin
  Result := Character.ToLower(S);
end;

function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := CategoryOf(Ord(C));
end;

function IsUpper(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucUppercaseLetter];
end;

function IsLower(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucLowercaseLetter];
end;

function IsLetter(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucUppercaseLetter..TUnicodeCategory.ucOtherLetter];
end;

function IsDigit(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucDecimalNumber];
end;

function IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucUppercaseLetter..TUnicodeCategory.ucOtherLetter,
    TUnicodeCategory.ucDecimalNumber];
end;

function IsNumber(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucDecimalNumber..TUnicodeCategory.ucOtherNumber];
end;

function IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucConnectPunctuation..TUnicodeCategory.ucOtherPunctuation];
end;

function IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucMathSymbol..TUnicodeCategory.ucOtherSymbol];
end;

function IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucSpaceSeparator..TUnicodeCategory.ucParagraphSeparator];
end;

function IsControl(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [TUnicodeCategory.ucControl];
end;

function GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory;
begin
  Result := CategoryOf(ConvertToUtf32(S, Index));
end;

function IsUpper(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [TUnicodeCategory.ucUppercaseLetter];
end;

function IsLower(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [TUnicodeCategory.ucLowercaseLetter];
end;

function IsLetter(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [TUnicodeCategory.ucUppercaseLetter..TUnicodeCategory.ucOtherLetter];
end;

function IsDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [TUnicodeCategory.ucDecimalNumber];
end;

function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [TUnicodeCategory.ucUppercaseLetter..TUnicodeCategory.ucOtherLetter,
    TUnicodeCategory.ucDecimalNumber];
end;

function IsNumber(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [TUnicodeCategory.ucDecimalNumber..TUnicodeCategory.ucOtherNumber];
end;

function IsPunctuation(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S,
    Index) in [TUnicodeCategory.ucConnectPunctuation..TUnicodeCategory.ucOtherPunctuation];
end;

function IsSymbol(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [TUnicodeCategory.ucMathSymbol..TUnicodeCategory.ucOtherSymbol];
end;

function IsSeparator(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [TUnicodeCategory.ucSpaceSeparator..TUnicodeCategory.ucParagraphSeparator];
end;

function IsControl(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in [TUnicodeCategory.ucControl];
end;

function IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := IsSeparator(C) or CharInSet(C, [#9..#13, #$85]);
end;

function IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $F800 = $D800;
end;

function IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $FC00 = $D800;
end;

function IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $FC00 = $DC00;
end;

function IsSurrogatePair(First, Second: UnicodeChar): Boolean;
begin
  Result := IsHighSurrogate(First) and IsLowSurrogate(Second);
end;

function ConvertFromUtf32(C: UCS4Char): UnicodeString;
begin
  Result := UCS4StringToUnicodeString(UCS4String.Create(C, 0));
end;

function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  if (Index < 1) or (Index > Length(S)) then
    raise EArgumentOutOfRangeException.CreateFmt('String index %d out of range [1 - %d]', [Index, Length(S)]);
  Result := UnicodeStringToUCS4String(Copy(S, Index, 2))[0];
end;

function ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := Mapped(C, ToUpperRuns);
end;

function ToUpper(const S: UnicodeString): UnicodeString;
begin
  Result := Mapped(S, ToUpperRuns);
end;

function ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := Mapped(C, ToLowerRuns);
end;

function ToLower(const S: UnicodeString): UnicodeString;
begin
  Result := Mapped(S, ToLowerRuns);
end;

end.
