{ Other ways of counting and writing time: Unix, Julian, ISO 8601, and a picture of one's own. }

function UniversalTimeToLocal(Value: TDateTime; MinutesEast: Integer): TDateTime;
function UniversalTimeToLocal(Value: TDateTime): TDateTime;
function LocalTimeToUniversal(Value: TDateTime; MinutesEast: Integer): TDateTime;
function LocalTimeToUniversal(Value: TDateTime): TDateTime;
function DateTimeToUnix(const Value: TDateTime; IsUtc: Boolean = True): Int64;
function UnixToDateTime(const Value: Int64; AsUtc: Boolean = True): TDateTime;
function DateTimeToJulianDate(const Value: TDateTime): Double;
function JulianDateToDateTime(const Value: Double): TDateTime;
function DateTimeToModifiedJulianDate(const Value: TDateTime): Double;
function ModifiedJulianDateToDateTime(const Value: Double): TDateTime;
function DateToISO8601(const Value: TDateTime; IsUtc: Boolean = True): string;
function TryISO8601ToDate(const S: string; out Value: TDateTime; AsUtc: Boolean = True): Boolean;
function ISO8601ToDate(const S: string; AsUtc: Boolean = True): TDateTime;
function ISO8601ToDateDef(const S: string; Default: TDateTime; AsUtc: Boolean = True): TDateTime;
{ Reads S by a picture of FormatDateTime's, in which `?` passes over a character. }
function ScanDateTime(const Picture, S: string; const Settings: TFormatSettings; Start: Integer = 1): TDateTime;
function ScanDateTime(const Picture, S: string; Start: Integer = 1): TDateTime;
function TryJulianDateToDateTime(const Value: Double; out Date: TDateTime): Boolean;
function TryModifiedJulianDateToDateTime(const Value: Double; out Date: TDateTime): Boolean;
function UnixTimeStampToMac(const Value: Int64): Int64;
function MacTimeStampToUnix(const Value: Int64): Int64;
function DateTimeToMac(const Value: TDateTime): Int64;
function MacToDateTime(const Value: Int64): TDateTime;
function DateTimeToDosDateTime(const Value: TDateTime): LongInt;
function DosDateTimeToDateTime(Stamp: LongInt): TDateTime;
function TryISOStrToDateTime(const S: string; out Value: TDateTime): Boolean;
function TryISOStrToDate(const S: string; out Value: TDateTime): Boolean;
function TryISOStrToTime(const S: string; out Value: TDateTime): Boolean;
