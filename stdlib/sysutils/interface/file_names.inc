{ Taking file names apart and putting them together. Only ExpandFileName looks at anything but the text. }

const
  PathDelim = DirectorySeparator;
  DriveDelim = DriveSeparator;
  PathSep = PathSeparator;
  MAX_PATH = MaxPathLen;

function IsPathDelimiter(const Path: RawByteString; Index: SizeInt): Boolean;
function ExtractFilePath(const Path: RawByteString): RawByteString;
function ExtractFileName(const Path: RawByteString): RawByteString;
function ExtractFileDrive(const Path: RawByteString): RawByteString;
function ExtractFileDir(const Path: RawByteString): RawByteString;
{ A name's leading point starts no extension. }
function ExtractFileExt(const Path: RawByteString): RawByteString;
function ChangeFileExt(const Path, Extension: RawByteString): RawByteString;
function IncludeTrailingPathDelimiter(const Path: RawByteString): RawByteString;
function ExcludeTrailingPathDelimiter(const Path: RawByteString): RawByteString;
function IncludeLeadingPathDelimiter(const Path: RawByteString): RawByteString;
function ExcludeLeadingPathDelimiter(const Path: RawByteString): RawByteString;
function IncludeTrailingBackslash(const Path: RawByteString): RawByteString;
function ExcludeTrailingBackslash(const Path: RawByteString): RawByteString;
function SetDirSeparators(const Path: RawByteString): RawByteString;
procedure DoDirSeparators(var Path: RawByteString);
function ConcatPaths(const Paths: array of RawByteString): RawByteString;
{ Makes it absolute, and resolves `~`, `.` and `..` without following links. }
function ExpandFileName(const Path: RawByteString): RawByteString;
function ExpandUNCFileName(const Path: RawByteString): RawByteString;
{ The way to Destination from the folder of Base. }
function ExtractRelativePath(const Base, Destination: RawByteString): RawByteString;
function AnsiCompareFileName(const A, B: string): SizeInt;
function SameFileName(const A, B: string): Boolean;
function ExtractShortPathName(const Path: RawByteString): RawByteString;
function AnsiLowerCaseFileName(const Path: string): string;
function AnsiUpperCaseFileName(const Path: string): string;
