{ Files and folders. What depends on the system is in the sysroot. }

const
  faReadOnly = $01;
  faHidden = $02;
  faSysFile = $04;
  faVolumeId = $08;
  faDirectory = $10;
  faArchive = $20;
  faNormal = $80;
  faTemporary = $100;
  faSymLink = $400;
  faCompressed = $800;
  faEncrypted = $4000;
  faVirtual = $10000;
  faAnyFile = $1FF;

  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;
  fmShareCompat = $00;
  fmShareExclusive = $10;
  fmShareDenyWrite = $20;
  fmShareDenyRead = $30;
  fmShareDenyNone = $40;

  fsFromBeginning = 0;
  fsFromCurrent = 1;
  fsFromEnd = 2;
  feInvalidHandle = THandle(-1);

type
  TSearchRec = record
    Time, Size: Int64;
    Attr: LongInt;
    Name: RawByteString;
    ExcludeAttr: LongInt;
    FindHandle: Pointer;
    Mode: Cardinal;
    function TimeStamp: TDateTime;
  private
    FFolder, FPattern: RawByteString;
    FWanted: LongInt;
  end;
  TRawByteSearchRec = TSearchRec;

  TUnicodeSearchRec = record
    Time, Size: Int64;
    Attr: LongInt;
    Name: UnicodeString;
    Mode: Cardinal;
  private
    FSearch: TSearchRec;
    function Takes(Status: LongInt): LongInt;
  end;

  TFilenameCaseMatch = (mkNone, mkExactMatch, mkSingleMatch, mkAmbiguous);
  TFileSearchOption = (sfoImplicitCurrentDir, sfoStripQuotes);
  TFileSearchOptions = set of TFileSearchOption;

function FileOpen(const Name: RawByteString; Mode: Integer): THandle;
function FileCreate(const Name: RawByteString; Rights: Integer = &666): THandle;
function FileCreate(const Name: RawByteString; ShareMode, Rights: Integer): THandle;
function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
function FileTruncate(Handle: THandle; Size: Int64): Boolean;
function FileFlush(Handle: THandle): Boolean;
procedure FileClose(Handle: THandle);
function FileGetDate(Handle: THandle): Int64;
function FileSetDate(const Name: RawByteString; Age: Int64): LongInt;
{ -1 for a folder, and for what does not exist. }
function FileAge(const Name: RawByteString): Int64;
function FileAge(const Name: RawByteString; out Modified: TDateTime; FollowLink: Boolean = True): Boolean;
function FileGetAttr(const Name: RawByteString): LongInt;
function FileIsReadOnly(const Name: RawByteString): Boolean;
function FileExists(const Name: RawByteString; FollowLink: Boolean = True): Boolean;
function DirectoryExists(const Name: RawByteString; FollowLink: Boolean = True): Boolean;
function DeleteFile(const Name: RawByteString): Boolean;
function RenameFile(const Name, NewName: RawByteString): Boolean;
function GetCurrentDir: AnsiString;
function SetCurrentDir(const Name: RawByteString): Boolean;
function CreateDir(const Name: RawByteString): Boolean;
function RemoveDir(const Name: RawByteString): Boolean;
function ForceDirectories(const Name: RawByteString): Boolean;
function GetFileHandle(var F: file): THandle;
function GetFileHandle(var F: Text): THandle;
function GetFileContents(const Name: RawByteString): TBytes;
function GetFileAsString(const Name: RawByteString): RawByteString;
function FileSearch(const Name, Folders: RawByteString; AlsoHere: Boolean = True): RawByteString;
function ExeSearch(const Name: RawByteString; const Folders: RawByteString = ''): RawByteString;
{ Finds ordinary files, and those of the other kinds that Attr names. Returns 0 while it finds one. }
function FindFirst(const Path: RawByteString; Attr: LongInt; out Found: TSearchRec): LongInt;
function FindNext(var Found: TSearchRec): LongInt;
procedure FindClose(var Found: TSearchRec);
function FindFirst(const Path: UnicodeString; Attr: LongInt; out Found: TUnicodeSearchRec): LongInt;
function FindNext(var Found: TUnicodeSearchRec): LongInt;
procedure FindClose(var Found: TUnicodeSearchRec);
function FileSearch(const Name, Folders: RawByteString; Options: TFileSearchOptions): RawByteString;
{ Unix has no attributes to set, so this fails with -1. }
function FileSetAttr(const Name: RawByteString; Attr: LongInt): LongInt;
function GetFileAsString(const Name: RawByteString; Encoding: TEncoding): RawByteString;
{ The full name of the file, in the letter case that it really has. }
function ExpandFileNameCase(const Name: RawByteString; out Match: TFilenameCaseMatch): RawByteString;
{ In bytes, or -1. Drive 0 is that of the working folder, and 3 that of the root. }
function DiskFree(Drive: Byte): Int64;
function DiskSize(Drive: Byte): Int64;
{ It fails where the system does not name its open files under /proc. }
function FileSetDate(Handle: THandle; Age: Int64): LongInt;
