{ Turbo Pascal's routines for dates, files, the environment and running programs. }
unit Dos;

{$mode objfpc}{$H-}

interface

uses
  SysUtils;

const
  ReadOnly = $01;
  Hidden = $02;
  SysFile = $04;
  VolumeID = $08;
  Directory = $10;
  Archive = $20;
  AnyFile = $3F;
  FileNameLen = 255;

type
  ComStr = string;
  PathStr = string;
  DirStr = string;
  NameStr = string;
  ExtStr = string;

  DateTime = packed record
    Year, Month, Day, Hour, Min, Sec: Word;
  end;

  SearchRec = record
    Attr: Byte;
    Time: LongInt;
    Size: Int64;
    Name: string;
    Search: ^TSearchRec;
  end;

var
  DosError: SmallInt;

procedure GetDate(var Year, Month, Day, WeekDay: Word);
procedure GetTime(var Hour, Minute, Second, Hundredths: Word);
function GetMsCount: Int64;
procedure PackTime(var Parts: DateTime; var Stamp: LongInt);
procedure UnpackTime(Stamp: LongInt; var Parts: DateTime);
procedure GetFTime(var F; var Stamp: LongInt);
procedure FindFirst(const Path: PathStr; Attr: Word; var Found: SearchRec);
procedure FindNext(var Found: SearchRec);
procedure FindClose(var Found: SearchRec);
function FExpand(const Path: PathStr): PathStr;
function FSearch(const Path: PathStr; const Folders: string): PathStr;
procedure FSplit(const Path: PathStr; var Folder: DirStr; var Name: NameStr; var Extension: ExtStr);
function GetEnv(const Name: string): string;
function EnvCount: LongInt;
function EnvStr(Index: LongInt): string;
procedure Exec(const Path: PathStr; const CommandLine: ComStr);
function DosExitCode: Word;
{ There are no interrupt vectors to swap. }
procedure SwapVectors;
procedure SetFTime(var F; Stamp: LongInt);
procedure GetFAttr(var F; var Attr: Word);
{ As in Free Pascal on Unix, it changes nothing, and access is denied. }
procedure SetFAttr(var F; Attr: Word);
function DiskFree(Drive: Byte): Int64;
function DiskSize(Drive: Byte): Int64;
procedure GetCBreak(var Checks: Boolean);
procedure SetCBreak(Checks: Boolean);
procedure GetVerify(var Verifies: Boolean);
procedure SetVerify(Verifies: Boolean);

implementation

const
  NoMoreFiles = 18;

var
  LastExitCode: Word;
  ChecksBreak: Boolean = True;
  VerifiesWrites: Boolean = True;

function NameOf(var F): RawByteString;
begin
  Result := FileRec(F).Name;
end;

function DosTime(FileDate: Int64): LongInt;
var
  Parts: DateTime;
  Unused: Word;
begin
  DecodeDate(FileDateToDateTime(FileDate), Parts.Year, Parts.Month, Parts.Day);
  DecodeTime(FileDateToDateTime(FileDate), Parts.Hour, Parts.Min, Parts.Sec, Unused);
  PackTime(Parts, Result);
end;

procedure Report(Answer: LongInt; var Found: SearchRec);
begin
  DosError := NoMoreFiles * Ord(Answer <> 0);
  Found.Attr := Found.Search^.Attr and AnyFile;
  Found.Time := DosTime(Found.Search^.Time);
  Found.Size := Found.Search^.Size;
  Found.Name := Found.Search^.Name;
  if Answer <> 0 then
    FindClose(Found);
end;

procedure GetDate(var Year, Month, Day, WeekDay: Word);
begin
  DecodeDateFully(Now, Year, Month, Day, WeekDay);
  Dec(WeekDay);
end;

procedure GetTime(var Hour, Minute, Second, Hundredths: Word);
begin
  DecodeTime(Now, Hour, Minute, Second, Hundredths);
  Hundredths := Hundredths div 10;
end;

function GetMsCount: Int64;
begin
  Result := GetTickCount64;
end;

procedure PackTime(var Parts: DateTime; var Stamp: LongInt);
begin
  with Parts do
    Stamp := LongInt((Year - 1980) shl 25 or Month shl 21 or Day shl 16 or Hour shl 11 or Min shl 5 or Sec div 2);
end;

procedure UnpackTime(Stamp: LongInt; var Parts: DateTime);
begin
  Parts.Year := Stamp shr 25 and 127 + 1980;
  Parts.Month := Stamp shr 21 and 15;
  Parts.Day := Stamp shr 16 and 31;
  Parts.Hour := Stamp shr 11 and 31;
  Parts.Min := Stamp shr 5 and 63;
  Parts.Sec := Stamp and 31 * 2;
end;

procedure GetFTime(var F; var Stamp: LongInt);
begin
  Stamp := DosTime(FileGetDate(FileRec(F).Handle));
end;

procedure FindFirst(const Path: PathStr; Attr: Word; var Found: SearchRec);
begin
  New(Found.Search);
  Report(SysUtils.FindFirst(Path, Attr, Found.Search^), Found);
end;

procedure FindNext(var Found: SearchRec);
begin
  DosError := NoMoreFiles;
  if Found.Search <> nil then
    Report(SysUtils.FindNext(Found.Search^), Found);
end;

procedure FindClose(var Found: SearchRec);
begin
  if Found.Search = nil then
    Exit;
  SysUtils.FindClose(Found.Search^);
  Dispose(Found.Search);
  Found.Search := nil;
end;

function FExpand(const Path: PathStr): PathStr;
begin
  Result := ExpandFileName(Path);
end;

function FSearch(const Path: PathStr; const Folders: string): PathStr;
begin
  Result := FileSearch(Path, Folders);
end;

procedure FSplit(const Path: PathStr; var Folder: DirStr; var Name: NameStr; var Extension: ExtStr);
begin
  Folder := ExtractFilePath(Path);
  Extension := ExtractFileExt(Path);
  Name := ChangeFileExt(ExtractFileName(Path), '');
end;

function GetEnv(const Name: string): string;
begin
  Result := GetEnvironmentVariable(Name);
end;

function EnvCount: LongInt;
begin
  Result := GetEnvironmentVariableCount;
end;

function EnvStr(Index: LongInt): string;
begin
  Result := GetEnvironmentString(Index);
end;

procedure Exec(const Path: PathStr; const CommandLine: ComStr);
begin
  DosError := 0;
  try
    LastExitCode := ExecuteProcess(Path, RawByteString(CommandLine));
  except
    on EOSError do
      DosError := 2;
  end;
end;

function DosExitCode: Word;
begin
  Result := LastExitCode;
end;

procedure SwapVectors;
begin
end;

procedure SetFTime(var F; Stamp: LongInt);
var
  Parts: DateTime;
begin
  UnpackTime(Stamp, Parts);
  with Parts do
    DosError := 3 * Ord(FileSetDate(NameOf(F), DateTimeToFileDate(EncodeDate(Year, Month, Day) + EncodeTime(Hour, Min,
      Sec, 0))) <> 0);
end;

procedure GetFAttr(var F; var Attr: Word);
begin
  DosError := 2 * Ord(FileGetAttr(NameOf(F)) < 0);
  Attr := Ord(DosError = 0) * (FileGetAttr(NameOf(F)) and AnyFile);
end;

procedure SetFAttr(var F; Attr: Word);
begin
  DosError := 5;
end;

function DiskFree(Drive: Byte): Int64;
begin
  Result := SysUtils.DiskFree(Drive);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := SysUtils.DiskSize(Drive);
end;

procedure GetCBreak(var Checks: Boolean);
begin
  Checks := ChecksBreak;
end;

procedure SetCBreak(Checks: Boolean);
begin
  ChecksBreak := Checks;
end;

procedure GetVerify(var Verifies: Boolean);
begin
  Verifies := VerifiesWrites;
end;

procedure SetVerify(Verifies: Boolean);
begin
  VerifiesWrites := Verifies;
end;

end.
