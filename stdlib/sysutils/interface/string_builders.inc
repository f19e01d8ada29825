{ The string builders, for bytes and for UTF-16. }

{$define TBuilder := TAnsiStringBuilder}{$define TText := AnsiString}{$define TLetter := Char}{$define Redeclared := override}
{$I string_builder.inc}
{$define TBuilder := TUnicodeStringBuilder}{$define TText := UnicodeString}{$define TLetter := WideChar}
{$define Redeclared := reintroduce}
{$I string_builder.inc}
{$undef TBuilder}{$undef TText}{$undef TLetter}{$undef Redeclared}

type
  TStringBuilder = TAnsiStringBuilder;
