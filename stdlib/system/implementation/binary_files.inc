{ Untyped and typed files. Like all I/O, these do nothing while InOutRes holds an error. }

const
  IoReadFailed = 100;
  IoWriteFailed = 101;
  IoNotAssigned = 102;
  IoNotOpen = 103;
  IoNotInput = 104;
  IoNotOutput = 105;
  IoBadNumber = 106;
  IoBadEnum = 107;

type
  TPathBuffer = array[0..FileRecNameLength] of Char;

{ A name is kept one byte of the file system's encoding to an element, so no name is changed on the way. }
procedure StoreName(var Name: array of TFileTextRecChar; Path: PChar; Size: SizeInt);
var
  I: SizeInt;
begin
  Size := Lesser(Size, High(Name));
  for I := 0 to Size - 1 do
    Name[I] := TFileTextRecChar(Ord(Path[I]));
  Name[Size] := #0;
end;

function LoadName(const Name: array of TFileTextRecChar; out Path: TPathBuffer): PChar;
var
  I: SizeInt;
begin
  for I := 0 to High(Path) do
    if Name[I] = '\' then
      Path[I] := DirectorySeparator
    else
      Path[I] := Chr(Byte(Ord(Name[I])));
  Result := @Path[0];
end;

{ Whether Condition holds with no error pending. Where it does not hold, Code becomes the error. }
function Require(Condition: Boolean; Code: Word): Boolean;
begin
  if (InOutRes = 0) and not Condition then
    InOutRes := Code;
  Result := InOutRes = 0;
end;

function IsOpen(Mode: LongInt): Boolean;
begin
  Result := Require((Mode >= fmInput) and (Mode <= fmInOut), IoNotOpen);
end;

procedure EraseNamed(Mode: LongInt; const Name: array of TFileTextRecChar);
var
  Path: TPathBuffer;
begin
  if Require(Mode = fmClosed, IoNotAssigned) then
    OsErase(LoadName(Name, Path));
end;

procedure RenameNamed(Mode: LongInt; var Name: array of TFileTextRecChar; const NewName: RawByteString);
var
  Path, NewPath: TPathBuffer;
  Renamed: array[0..FileRecNameLength] of TFileTextRecChar;
begin
  if not Require(Mode = fmClosed, IoNotAssigned) then
    Exit;
  StoreName(Renamed, PChar(NewName), Length(NewName));
  OsRename(LoadName(Name, Path), LoadName(Renamed, NewPath));
  if InOutRes = 0 then
    StoreName(Name, PChar(NewName), Length(NewName));
end;

procedure OpenBinary(var F: FileRec; Kind: TOpenKind; RecordSize: SizeInt);
const
  Modes: array[TOpenKind] of LongInt = (fmInput, fmOutput, fmInOut, fmOutput, fmInOut, fmOutput);
var
  Path: TPathBuffer;
begin
  if not Require((F.Mode >= fmClosed) and (F.Mode <= fmInOut), IoNotAssigned) then
    Exit;
  if F.Mode <> fmClosed then
    OsClose(F.Handle);
  F.Mode := fmClosed;
  if not Require(RecordSize > 0, 2) then
    Exit;
  F.RecSize := RecordSize;
  if F.Name[0] <> #0 then
    F.Handle := OsOpen(LoadName(F.Name, Path), Kind)
  else if Kind in [okRead, okReadWrite] then
    F.Handle := StdInputHandle
  else
    F.Handle := StdOutputHandle;
  if InOutRes = 0 then
    F.Mode := Modes[Kind];
end;

function ReadRecords(var F: FileRec; var Buffer; Count: Int64): Int64;
begin
  Result := 0;
  if IsOpen(F.Mode) and Require(F.Mode <> fmOutput, IoNotInput) and (Count > 0) then
    Result := OsRead(F.Handle, @Buffer, Count * F.RecSize) div F.RecSize;
end;

function WriteRecords(var F: FileRec; const Buffer; Count: Int64): Int64;
begin
  Result := 0;
  if IsOpen(F.Mode) and Require(F.Mode <> fmInput, IoNotOutput) then
    Result := OsWrite(F.Handle, @Buffer, Count * F.RecSize) div F.RecSize;
end;

procedure Assign(out F: file; const Name: RawByteString);
begin
  FillChar(F, SizeOf(FileRec), 0);
  FileRec(F).Handle := UnusedHandle;
  FileRec(F).Mode := fmClosed;
  StoreName(FileRec(F).Name, PChar(Name), Length(Name));
end;

procedure Assign(out F: file; const Name: UnicodeString);
begin
  Assign(F, ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure Reset(var F: file; RecordSize: LongInt);
const
  Kinds: array[0..3] of TOpenKind = (okRead, okWrite, okReadWrite, okReadWrite);
begin
  OpenBinary(FileRec(F), Kinds[FileMode and 3], RecordSize);
end;

procedure Rewrite(var F: file; RecordSize: LongInt);
begin
  OpenBinary(FileRec(F), okCreateReadWrite, RecordSize);
end;

procedure Close(var F: file);
begin
  if not IsOpen(FileRec(F).Mode) then
    Exit;
  OsClose(FileRec(F).Handle);
  FileRec(F).Mode := fmClosed;
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64);
begin
  Require(ReadRecords(FileRec(F), Buffer, Count) >= Count, IoReadFailed);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: Int64);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: LongInt);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: Cardinal);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: Word);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: SmallInt);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64);
begin
  Require(WriteRecords(FileRec(F), Buffer, Count) >= Count, IoWriteFailed);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: Int64);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: LongInt);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: Cardinal);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: Word);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: SmallInt);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

function FilePos(var F: file): Int64;
begin
  Result := 0;
  if IsOpen(FileRec(F).Mode) then
    Result := OsSeek(FileRec(F).Handle, 0, soCurrent) div FileRec(F).RecSize;
end;

function FileSize(var F: file): Int64;
var
  Position: Int64;
begin
  if not IsOpen(FileRec(F).Mode) then
    Exit(0);
  Position := OsSeek(FileRec(F).Handle, 0, soCurrent);
  Result := OsSeek(FileRec(F).Handle, 0, soEnd) div FileRec(F).RecSize;
  OsSeek(FileRec(F).Handle, Position, soStart);
end;

function Eof(var F: file): Boolean;
begin
  Result := IsOpen(FileRec(F).Mode) and (FilePos(F) >= FileSize(F));
end;

procedure Seek(var F: file; Position: Int64);
begin
  if IsOpen(FileRec(F).Mode) then
    OsSeek(FileRec(F).Handle, Position * FileRec(F).RecSize, soStart);
end;

procedure Truncate(var F: file);
begin
  if IsOpen(FileRec(F).Mode) and Require(FileRec(F).Mode <> fmInput, IoNotOpen) then
    OsTruncate(FileRec(F).Handle, FilePos(F) * FileRec(F).RecSize);
end;

procedure Erase(var F: file);
begin
  EraseNamed(FileRec(F).Mode, FileRec(F).Name);
end;

procedure Rename(var F: file; const Name: RawByteString);
begin
  RenameNamed(FileRec(F).Mode, FileRec(F).Name, Name);
end;

procedure Rename(var F: file; const Name: UnicodeString);
begin
  Rename(F, ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure PxxResetTyped(var F: TypedFile; Size: SizeInt);
begin
  Reset(file(F), Size);
end;

procedure PxxRewriteTyped(var F: TypedFile; Size: SizeInt);
begin
  Rewrite(file(F), Size);
end;

procedure PxxReadRecord(var F: TypedFile; var V);
begin
  BlockRead(file(F), V, 1);
end;

procedure PxxWriteRecord(var F: TypedFile; const V);
begin
  BlockWrite(file(F), V, 1);
end;

procedure Assign(out F: file; Name: PChar);
begin
  Assign(F, AnsiString(Name));
end;
