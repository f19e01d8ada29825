{ Writes an ELF executable with two segments: the file itself, and the globals, which start as zeros. }
unit ElfFile;

interface

procedure WriteExecutable(const Path: string; Entry: Integer);

implementation

uses
  Machine;

const
  HeaderSize = 64;
  SegmentHeaderSize = 56;
  PageSize = $1000;
  Executable = 1;
  Writable = 2;
  Readable = 4;

var
  Target: Text;

procedure Put(Number, Size: Integer);
var
  I: Integer;
begin
  for I := 1 to Size do
    Write(Target, Chr(TakeByte(Number)));
end;

procedure PutHeader(Entry: Integer);
begin
  Put($464C457F, 4); { #127'ELF' }
  Put($010102, 12); { 64 bits, little-endian, version 1 }
  Put(2, 2); { an executable }
  Put(62, 2); { for x86-64 }
  Put(1, 4);
  Put(Entry, 8);
  Put(HeaderSize, 8); { where the segments are described }
  Put(0, 12);
  Put(HeaderSize, 2);
  Put(SegmentHeaderSize, 2);
  Put(2, 8); { two segments, and no sections }
end;

procedure PutSegment(Rights, Address, SizeInFile, SizeInMemory: Integer);
begin
  Put(1, 4); { to be loaded }
  Put(Rights, 4);
  Put(0, 8); { from the start of the file }
  Put(Address, 8);
  Put(Address, 8);
  Put(SizeInFile, 8);
  Put(SizeInMemory, 8);
  Put(PageSize, 8);
end;

procedure WriteExecutable(const Path: string; Entry: Integer);
var
  I: Integer;
begin
  Assign(Target, Path);
  Rewrite(Target);
  PutHeader(CodeAddress + Entry);
  PutSegment(Readable + Executable, CodeAddress - PageSize, PageSize + CodeSize, PageSize + CodeSize);
  PutSegment(Readable + Writable, DataAddress, 0, DataSize);
  Put(0, PageSize - HeaderSize - 2 * SegmentHeaderSize);
  for I := 0 to CodeSize - 1 do
    Put(Code[I], 1);
  Close(Target);
end;

end.
