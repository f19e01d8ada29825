{ The part of SysUtils that would call an operating system. }

uses
  Errors;

{$I system_calls.inc}

function FileOpen(const Name: RawByteString; Mode: Integer): THandle; external name NoFiles;
function FileCreate(const Name: RawByteString; ShareMode, Rights: Integer): THandle; external name NoFiles;
function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt; external name NoFiles;
function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt; external name NoFiles;
function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64; external name NoFiles;
function FileTruncate(Handle: THandle; Size: Int64): Boolean; external name NoFiles;
function FileFlush(Handle: THandle): Boolean; external name NoFiles;
procedure FileClose(Handle: THandle); external name NoFiles;
function FileGetDate(Handle: THandle): Int64; external name NoFiles;
function FileSetDate(const Name: RawByteString; Age: Int64): LongInt; external name NoFiles;
function FileAge(const Name: RawByteString): Int64; external name NoFiles;
function FileGetAttr(const Name: RawByteString): LongInt; external name NoFiles;
function FileIsReadOnly(const Name: RawByteString): Boolean; external name NoFiles;
function FileExists(const Name: RawByteString; FollowLink: Boolean): Boolean; external name NoFiles;
function DirectoryExists(const Name: RawByteString; FollowLink: Boolean): Boolean; external name NoFiles;
function DeleteFile(const Name: RawByteString): Boolean; external name NoFiles;
function RenameFile(const Name, NewName: RawByteString): Boolean; external name NoFiles;
function SetCurrentDir(const Name: RawByteString): Boolean; external name NoFiles;
function CreateDir(const Name: RawByteString): Boolean; external name NoFiles;
function RemoveDir(const Name: RawByteString): Boolean; external name NoFiles;
function OsOpenFolder(const Name: RawByteString): Pointer; external name NoFiles;
procedure OsCloseFolder(Folder: Pointer); external name NoFiles;
function OsNextName(Folder: Pointer): PChar; external name NoFiles;
function OsDescribe(var Found: TSearchRec; const Name: RawByteString): Boolean; external name NoFiles;

function GetTickCount64: QWord; external name NoClock;
function OsUnixMilliSeconds: Int64; external name NoClock;
function OsLocalOffset(UnixTime: Int64): LongInt; external name NoClock;
procedure Sleep(MilliSeconds: Cardinal); external name NoClock;
function OsRandomBytes(out Buffer; Size: Integer): Boolean; external name 'lacking source of random bytes';
function ExecuteProcess(const Path: RawByteString; const Arguments: array of RawByteString;
  Flags: TExecuteFlags): Integer; external name NoProcesses;

function GetLastOSError: Integer;
begin
  Result := 0;
end;

function SysErrorMessage(Code: Integer): string;
begin
  Result := StrError(Code);
end;

function GetEnvironmentVariable(const Name: string): string;
begin
  Result := '';
end;
