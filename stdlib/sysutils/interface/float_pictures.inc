{ FormatFloat: floats laid out by a picture such as '#,##0.00;(#.00);zero'. }

function FormatFloat(const Picture: string; Value: Extended; const Settings: TFormatSettings): string;
function FormatFloat(const Picture: string; Value: Extended): string;
function FormatCurr(const Picture: string; Value: Currency; const Settings: TFormatSettings): string;
function FormatCurr(const Picture: string; Value: Currency): string;
