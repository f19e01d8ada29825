{ The string builders, for bytes and for UTF-16. }

{$define TBuilder := TAnsiStringBuilder}{$define TText := AnsiString}{$define TLetter := Char}
{$I string_builder.inc}
{$define TBuilder := TUnicodeStringBuilder}{$define TText := UnicodeString}{$define TLetter := WideChar}
{$I string_builder.inc}
{$undef TBuilder}{$undef TText}{$undef TLetter}
