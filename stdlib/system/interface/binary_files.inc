{ Untyped and typed files. Like all I/O, these do nothing while InOutRes holds an error. }

var
  { How Reset opens them: 0 to read, 1 to write, 2 for both. }
  FileMode: Byte = 2;

procedure Assign(out F: file; const Name: RawByteString);
procedure Assign(out F: file; const Name: UnicodeString);
procedure Reset(var F: file; RecordSize: LongInt = 128); iocheck;
procedure Rewrite(var F: file; RecordSize: LongInt = 128); iocheck;
procedure Close(var F: file); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: Int64); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: LongInt); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: Cardinal); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: Word); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: SmallInt); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: Int64); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: LongInt); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: Cardinal); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: Word); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: SmallInt); iocheck;
function FilePos(var F: file): Int64; iocheck;
function FileSize(var F: file): Int64; iocheck;
function Eof(var F: file): Boolean; iocheck;
procedure Seek(var F: file; Position: Int64); iocheck;
procedure Truncate(var F: file); iocheck;
procedure Erase(var F: file); iocheck;
procedure Rename(var F: file; const Name: RawByteString); iocheck;
procedure Rename(var F: file; const Name: UnicodeString); iocheck;

procedure PxxResetTyped(var F: TypedFile; Size: SizeInt); iocheck;
procedure PxxRewriteTyped(var F: TypedFile; Size: SizeInt); iocheck;
procedure PxxReadRecord(var F: TypedFile; var V);
procedure PxxWriteRecord(var F: TypedFile; const V);
procedure Assign(out F: file; Name: PChar);
