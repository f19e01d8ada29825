{ What Write, WriteLn and WriteStr become. }

procedure PxxWrite(var F: Text; const V: ShortString; Width: SizeInt);
procedure PxxWrite(var F: Text; const V: RawByteString; Width: SizeInt);
procedure PxxWrite(var F: Text; const V: UnicodeString; Width: SizeInt);
procedure PxxWrite(var F: Text; V: Char; Width: SizeInt);
procedure PxxWrite(var F: Text; V: WideChar; Width: SizeInt);
procedure PxxWrite(var F: Text; V: PChar; Width: SizeInt);
procedure PxxWrite(var F: Text; V: PWideChar; Width: SizeInt);
procedure PxxWrite(var F: Text; V: Int64; Width: SizeInt);
procedure PxxWrite(var F: Text; V: QWord; Width: SizeInt);
procedure PxxWrite(var F: Text; V: Boolean; Width: SizeInt);
procedure PxxWrite(var F: Text; V: Single; Width, Decimals: SizeInt);
procedure PxxWrite(var F: Text; V: Double; Width, Decimals: SizeInt);
{$ifdef FPC_HAS_TYPE_EXTENDED}
procedure PxxWrite(var F: Text; V: Extended; Width, Decimals: SizeInt);
{$endif}
procedure PxxWrite(var F: Text; V: Currency; Width, Decimals: SizeInt);
procedure PxxWrite(var F: Text; V: Comp; Width, Decimals: SizeInt);
procedure PxxWriteChars(var F: Text; const A: array of Char; StopAtZero: Boolean; Width: SizeInt);
procedure PxxWriteEnum(var F: Text; V: LongInt; Names: PChar; Width: SizeInt);
procedure PxxWriteEnd(var F: Text);
procedure PxxWriteLn(var F: Text);
procedure PxxOpenStringWriter(out F: Text; var Buffer: RawByteString);
