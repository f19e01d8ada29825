{ The console is the only file. }

{$I io_results.inc}

function OsRead(Handle: THandle; Buffer: Pointer; Size: SizeInt): SizeInt;
begin
  Result := 0;
  if Assigned(ConsoleReader) then
    Result := ConsoleReader(Buffer, Size);
end;

function OsWrite(Handle: THandle; Buffer: Pointer; Size: SizeInt): SizeInt;
begin
  if Assigned(ConsoleWriter) then
    ConsoleWriter(Buffer, Size);
  Result := Size;
end;

function OsIsDevice(Handle: THandle): Boolean; inline;
begin
  Result := True;
end;

procedure OsClose(Handle: THandle); inline;
begin
end;

function OsOpen(Path: PChar; Kind: TOpenKind): THandle; external name NoFiles;
function OsSeek(Handle: THandle; Offset: Int64; Origin: TSeekOrigin): Int64; external name NoFiles;
procedure OsTruncate(Handle: THandle; Size: Int64); external name NoFiles;
procedure OsErase(Path: PChar); external name NoFiles;
procedure OsRename(Path, NewPath: PChar); external name NoFiles;
procedure OsMakeDirectory(Path: PChar); external name NoFiles;
procedure OsRemoveDirectory(Path: PChar); external name NoFiles;
procedure OsChangeDirectory(Path: PChar); external name NoFiles;
function OsCurrentDirectory: RawByteString; external name NoFiles;
