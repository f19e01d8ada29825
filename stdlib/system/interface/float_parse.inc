{ Text to floats, correctly rounded to ValReal. }

function PxxValReal(const S: ShortString; Precision: SizeInt; out Code: SizeInt): Extended;
function PxxValReal(const S: RawByteString; Precision: SizeInt; out Code: SizeInt): Extended;
function PxxValCurrency(const S: ShortString; out Code: SizeInt): Currency;
function PxxValCurrency(const S: RawByteString; out Code: SizeInt): Currency;
