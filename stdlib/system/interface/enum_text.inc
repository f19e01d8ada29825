{ Enumeration values to text and back. The compiler lists a type's values as '0 Red,1 Green,5 Blue,'. }

{ Unlike every other value, a name is padded on the right. }
function PxxStrEnum(V: LongInt; Names: PChar; Width: SizeInt): ShortString;
function PxxValEnum(const S: ShortString; Names: PChar; out Code: SizeInt): LongInt;
function PxxValEnum(const S: RawByteString; Names: PChar; out Code: SizeInt): LongInt;
