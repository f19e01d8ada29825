{ Dates and times to text. }

type
  TFormatDateTimeOption = (fdoInterval);
  TFormatDateTimeOptions = set of TFormatDateTimeOption;
function FormatDateTime(const Picture: string; DateTime: TDateTime; const Settings: TFormatSettings;
  Options: TFormatDateTimeOptions = []): string;
function FormatDateTime(const Picture: string; DateTime: TDateTime; Options: TFormatDateTimeOptions = []): string;
procedure DateTimeToString(out Target: string; const Picture: string; const DateTime: TDateTime);
function DateToStr(Date: TDateTime; const Settings: TFormatSettings): string;
function DateToStr(Date: TDateTime): string;
function TimeToStr(Time: TDateTime; const Settings: TFormatSettings): string;
function TimeToStr(Time: TDateTime): string;
function DateTimeToStr(DateTime: TDateTime; const Settings: TFormatSettings; ShowsMidnight: Boolean = False): string;
function DateTimeToStr(DateTime: TDateTime; ShowsMidnight: Boolean = False): string;
procedure DateTimeToString(out Target: string; const Picture: string; const DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions = []);
