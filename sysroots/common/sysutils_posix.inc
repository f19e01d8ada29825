{ The part of SysUtils that needs only the calls of POSIX, under the names that BaseUnix gives them. }

function Restarts(Answer: Int64): Boolean;
begin
  Result := (Answer < 0) and (errno = ESysEINTR);
end;

function OpenShared(const Name: RawByteString; Flags, Mode, Rights: Integer): THandle;
var
  Info: Stat;
begin
  repeat
    Result := FpOpen(Name, Flags, Rights);
  until not Restarts(Result);
  if (Result < 0) or (FpFStat(Result, Info) < 0) then
    Exit;
  if FpS_ISDIR(Info.st_mode) then
    errno := ESysEISDIR
  else if LockForSharing(Result, Mode) then
    Exit;
  FpClose(Result);
  Result := feInvalidHandle;
end;

function FileOpen(const Name: RawByteString; Mode: Integer): THandle;
begin
  Result := OpenShared(Name, Mode and 3, Mode, 0);
end;

function FileCreate(const Name: RawByteString; ShareMode, Rights: Integer): THandle;
begin
  Result := OpenShared(Name, O_RDWR or O_CREAT, ShareMode, Rights);
  { Only now, so that a file that someone has locked keeps its contents. }
  if Result <> feInvalidHandle then
    FpFTruncate(Result, 0);
end;

function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
begin
  repeat
    Result := FpRead(Handle, PChar(@Buffer), Count);
  until not Restarts(Result);
end;

function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
begin
  repeat
    Result := FpWrite(Handle, PChar(@Buffer), Count);
  until not Restarts(Result);
end;

function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
begin
  Result := FpLSeek(Handle, Offset, Origin);
end;

function FileTruncate(Handle: THandle; Size: Int64): Boolean;
begin
  Result := FpFTruncate(Handle, Size) = 0;
end;

function FileFlush(Handle: THandle): Boolean;
begin
  Result := FpFSync(Handle) = 0;
end;

procedure FileClose(Handle: THandle);
begin
  FpClose(Handle);
end;

function ReadInfo(const Name: RawByteString; FollowLink: Boolean; out Info: Stat): Boolean;
begin
  if FollowLink then
    Result := FpStat(Name, Info) = 0
  else
    Result := FpLStat(Name, Info) = 0;
end;

function FileGetDate(Handle: THandle): Int64;
var
  Info: Stat;
begin
  if FpFStat(Handle, Info) < 0 then
    Exit(-1);
  Result := Info.st_mtime;
end;

function FileSetDate(const Name: RawByteString; Age: Int64): LongInt;
var
  Times: UTimBuf;
begin
  Times.actime := Age;
  Times.modtime := Age;
  Result := 0;
  if FpUtime(Name, @Times) < 0 then
    Result := errno;
end;

function FileAge(const Name: RawByteString): Int64;
var
  Info: Stat;
begin
  if not ReadInfo(Name, True, Info) or FpS_ISDIR(Info.st_mode) then
    Exit(-1);
  Result := Info.st_mtime;
end;

function AttributesOf(const Path: RawByteString; const Info: Stat): LongInt;
var
  Name: RawByteString;
begin
  Name := ExtractFileName(Path);
  Result := faArchive;
  if FpS_ISDIR(Info.st_mode) or (FpS_ISLNK(Info.st_mode) and DirectoryExists(Path)) then
    Inc(Result, faDirectory)
  else if not FpS_ISREG(Info.st_mode) and not FpS_ISLNK(Info.st_mode) then
    Inc(Result, faSysFile);
  if FpS_ISLNK(Info.st_mode) then
    Inc(Result, faSymLink);
  if (Length(Name) > 1) and (Name[1] = '.') and (Name[2] <> '.') then
    Inc(Result, faHidden);
  if Info.st_mode and S_IWUSR = 0 then
    Inc(Result, faReadOnly);
end;

function FileGetAttr(const Name: RawByteString): LongInt;
var
  Info: Stat;
begin
  if not ReadInfo(Name, False, Info) then
    Exit(-1);
  Result := AttributesOf(Name, Info);
end;

function FileIsReadOnly(const Name: RawByteString): Boolean;
begin
  Result := FpAccess(Name, W_OK) <> 0;
end;

function FileExists(const Name: RawByteString; FollowLink: Boolean): Boolean;
var
  Info: Stat;
begin
  Result := ReadInfo(Name, FollowLink, Info) and not DirectoryExists(Name);
end;

function DirectoryExists(const Name: RawByteString; FollowLink: Boolean): Boolean;
var
  Info: Stat;
begin
  if ReadInfo(Name, True, Info) then
    Result := FpS_ISDIR(Info.st_mode)
  else
    Result := not FollowLink and ReadInfo(Name, False, Info);
end;

function DeleteFile(const Name: RawByteString): Boolean;
begin
  Result := FpUnlink(Name) = 0;
end;

function RenameFile(const Name, NewName: RawByteString): Boolean;
begin
  Result := FpRename(Name, NewName) = 0;
end;

function SetCurrentDir(const Name: RawByteString): Boolean;
begin
  Result := FpChdir(Name) = 0;
end;

function CreateDir(const Name: RawByteString): Boolean;
begin
  Result := FpMkdir(Name, &777) = 0;
end;

function RemoveDir(const Name: RawByteString): Boolean;
begin
  Result := FpRmdir(Name) = 0;
end;

function OsOpenFolder(const Name: RawByteString): Pointer;
begin
  Result := FpOpenDir(Name);
end;

procedure OsCloseFolder(Folder: Pointer);
begin
  FpCloseDir(PDir(Folder)^);
end;

function OsNextName(Folder: Pointer): PChar;
var
  Entry: PDirent;
begin
  Entry := FpReadDir(PDir(Folder)^);
  if Entry = nil then
    Exit(nil);
  Result := @Entry^.d_name[0];
end;

{ Fills Found from the file of that name in its folder, if the file is of a kind that it wants. }
function OsDescribe(var Found: TSearchRec; const Name: RawByteString): Boolean;
var
  Info: Stat;
begin
  Result := ReadInfo(Found.FFolder + Name, Found.FWanted and faSymLink = 0, Info) and (AttributesOf(Found.FFolder +
    Name, Info) and not Found.FWanted = 0);
  if not Result then
    Exit;
  Found.Name := Name;
  Found.Attr := AttributesOf(Found.FFolder + Name, Info);
  Found.Time := Info.st_mtime;
  Found.Size := Info.st_size;
  Found.Mode := Info.st_mode;
end;

function GetLastOSError: Integer;
begin
  Result := errno;
end;

function SysErrorMessage(Code: Integer): string;
begin
  Result := StrError(Code);
end;

function GetEnvironmentVariable(const Name: string): string;
var
  I: Integer;
begin
  for I := 1 to GetEnvironmentVariableCount do
    if GetEnvironmentString(I).StartsWith(Name + '=') then
      Exit(Copy(GetEnvironmentString(I), Length(Name) + 2));
  Result := '';
end;

function ClockMilliSeconds(Clock: LongInt): Int64;
var
  Exact: TimeSpec;
begin
  FpClockGetTime(Clock, Exact);
  Result := Exact.tv_sec * 1000 + Exact.tv_nsec div 1000000;
end;

function GetTickCount64: QWord;
begin
  Result := ClockMilliSeconds(CLOCK_MONOTONIC);
end;

function OsUnixMilliSeconds: Int64;
begin
  Result := ClockMilliSeconds(CLOCK_REALTIME);
end;
