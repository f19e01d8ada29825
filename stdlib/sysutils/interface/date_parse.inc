{ Text to dates and times. The order of a date's fields is that of ShortDateFormat. }

function TryStrToDate(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
function TryStrToTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
function TryStrToDateTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
function StrToDate(const S: string; const Settings: TFormatSettings): TDateTime;
function StrToTime(const S: string; const Settings: TFormatSettings): TDateTime;
function StrToDateTime(const S: string; const Settings: TFormatSettings): TDateTime;
function StrToDate(const S: string; Separator: Char): TDateTime;
function StrToDate(const S, DateFormat: string; Separator: Char): TDateTime;
function StrToTime(const S: string; Separator: Char): TDateTime;
function TryStrToDate(const S: string; out Value: TDateTime; Separator: Char): Boolean;
function TryStrToDate(const S: string; out Value: TDateTime; const DateFormat: string; Separator: Char): Boolean;
function TryStrToTime(const S: string; out Value: TDateTime; Separator: Char): Boolean;

function TryStrToDate(const S: string; out Value: TDateTime): Boolean;
function StrToDate(const S: string): TDateTime;
function StrToDateDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
function StrToDateDef(const S: string; const Default: TDateTime): TDateTime;
function TryStrToTime(const S: string; out Value: TDateTime): Boolean;
function StrToTime(const S: string): TDateTime;
function StrToTimeDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
function StrToTimeDef(const S: string; const Default: TDateTime): TDateTime;
function TryStrToDateTime(const S: string; out Value: TDateTime): Boolean;
function StrToDateTime(const S: string): TDateTime;
function StrToDateTimeDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
function StrToDateTimeDef(const S: string; const Default: TDateTime): TDateTime;
function StrToDateDef(const S: string; const Default: TDateTime; Separator: Char): TDateTime;
function StrToTimeDef(const S: string; const Default: TDateTime; Separator: Char): TDateTime;
