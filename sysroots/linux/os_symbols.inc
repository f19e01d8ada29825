{ Finds the routine and the line of an address, in the symbol table and the DWARF line tables of the executable file. }

type
  TElfHeader = record
    Identity: array[0..15] of Byte;
    Kind, Machine: Word;
    Version: DWord;
    Entry, Segments, Sections: PtrUInt;
    Flags: DWord;
    Size, SegmentSize, SegmentCount, SectionSize, SectionCount, SectionNames: Word;
  end;

  PElfSection = ^TElfSection;
  TElfSection = record
    Name, Kind: DWord;
    Flags, Address, Offset, Size: PtrUInt;
    Link, Info: DWord;
    Alignment, EntrySize: PtrUInt;
  end;

  PElfSymbol = ^TElfSymbol;
  TElfSymbol = record
{$ifdef CPU64}
    Name, Kind: DWord;
    Value, Size: PtrUInt;
{$else}
    Name, Value, Size, Kind: DWord;
{$endif}
  end;

threadvar
  { Any other address of an error is that after a call. }
  FaultAddress: PtrUInt;

function IsPrefix(Start, Whole: PChar): Boolean; noinline;
begin
  while (Start^ <> #0) and (Start^ = Whole^) do
  begin
    Inc(Start);
    Inc(Whole);
  end;
  Result := Start^ = #0;
end;

procedure AddRoutine(var Text: ShortString; Symbol, Stop: PElfSymbol; Names: PChar; Address: PtrUInt);
const
  OfProgram = 'program.';
begin
  while (Symbol < Stop) and (PtrUInt(Address - Symbol^.Value) >= Symbol^.Size) do
    Inc(Symbol);
  if Symbol >= Stop then
    Exit;
  Inc(Names, Symbol^.Name);
  if IsPrefix(OfProgram, Names) then
    Inc(Names, Length(OfProgram))
  else if IsPrefix('pxx_main', Names) then
    Inc(Names, Length('pxx_'));
  AddText(Text, '  ');
  AddText(Text, Names);
end;

function NextNumber(var Next: PByte; IsSigned: Boolean): PtrInt; noinline;
var
  Shift: LongInt;
begin
  Result := 0;
  Shift := 0;
  repeat
    Inc(Result, PtrInt(Next^ and $7F) shl Shift);
    Inc(Shift, 7);
    Inc(Next);
  until Next[-1] < $80;
  if IsSigned and (Next[-1] >= $40) then
    Dec(Result, PtrInt(1) shl Shift);
end;

{ Of a table's files, each is its name and three bytes of zeros. }
procedure AddPlace(var Text: ShortString; Files: PChar; Number, Line: PtrInt);
begin
  for Number := Number downto 2 do
  begin
    while Files^ <> #0 do
      Inc(Files);
    Inc(Files, 4);
  end;
  AddText(Text, ', line ');
  AddNumber(Text, Line);
  AddText(Text, ' of ');
  AddText(Text, Files);
end;

{ Runs the tables, as far as pxx writes them: DWARF 4 with no folders, and a sequence for each routine. }
procedure AddLine(var Text: ShortString; Next, Stop: PByte; Address: PtrUInt);
const
  FirstSpecial = 13;
  LineBase = -5;
  LineRange = 14;
  FilesOffset = 29;
  EndOfSequence = 1;
var
  Table, TableEnd: PByte;
  At, Start: PtrUInt;
  Line, FileNumber, RowLine, RowFile, Code: PtrInt;
begin
  TableEnd := Next;
  while Next < Stop do
  begin
    if Next = TableEnd then
    begin
      Table := Next;
      TableEnd := Table + 4 + Unaligned(PDWord(Table)^);
      Next := Table + 10 + Unaligned(PDWord(Table + 6)^);
      { Another linker may have added the tables of C. }
      if Table[4] <> 4 then
        Next := TableEnd;
      Continue;
    end;
    Code := Next^;
    Inc(Next);
    case Code of
      0:
      begin
        Code := Next[1] - EndOfSequence;
        Inc(Next, 1 + Next^);
        if Code <> 0 then
        begin
          Start := Unaligned(PPtrUInt(Next)[-1]);
          At := Start;
          Line := 1;
          FileNumber := 1;
          Continue;
        end;
      end;
      2: Inc(At, NextNumber(Next, False));
      3: Inc(Line, NextNumber(Next, True));
      4: FileNumber := NextNumber(Next, False);
      8: Inc(At, (255 - FirstSpecial) div LineRange);
      FirstSpecial..255:
      begin
        Inc(At, DWord(Code - FirstSpecial) div LineRange);
        Inc(Line, LineBase + DWord(Code - FirstSpecial) mod LineRange);
      end;
    end;
    if Code in [2..FirstSpecial - 1] then
      Continue;
    { A routine that the linker has dropped starts at 0. }
    if (Start <> 0) and (Start <= Address) and (Address < At) then
    begin
      AddPlace(Text, PChar(Table) + FilesOffset, RowFile, RowLine);
      Exit;
    end;
    RowLine := Line;
    RowFile := FileNumber;
  end;
end;

{ A library's file is not the executable, so its addresses stay bare. }
procedure OsDescribeAddress(var Text: ShortString; Address: PtrUInt);
const
  Readable = 1;
  Unshared = 2;
  FromEnd = 2;
  Movable = 3;
  SymbolTable = 2;
var
  Handle, Size: PtrInt;
  Bytes: PByte;
  First, Section: PElfSection;
  Contents: Pointer;
  Names: PChar;
  IsAfterCall: Boolean;
begin
  if IsLibrary then
    Exit;
  IsAfterCall := Address <> FaultAddress;
  Handle := Kernel(SysOpenAt, AtWorkingDirectory, PtrInt(PChar('/proc/self/exe')), 0);
  Size := KernelSeek(Handle, 0, FromEnd);
  Bytes := PByte(Kernel(SysMap, 0, Size, Readable, Unshared, Handle, 0));
  Kernel(SysClose, Handle);
  if PtrUInt(Bytes) > PtrUInt(-4096) then
    Exit;
  with TElfHeader(Pointer(Bytes)^) do
  begin
    if Kind = Movable then
      Dec(Address, PtrUInt(@Image));
    First := PElfSection(Bytes + Sections);
    Section := First + SectionCount;
    Names := PChar(Bytes + First[SectionNames].Offset);
  end;
  { The symbols come after the lines. }
  while Section > First do
  begin
    Dec(Section);
    Contents := Bytes + Section^.Offset;
    if Section^.Kind = SymbolTable then
      AddRoutine(Text, Contents, Contents + Section^.Size, PChar(Bytes + First[Section^.Link].Offset), Address)
    else if IsPrefix('.debug_line', Names + Section^.Name) then
      AddLine(Text, Contents, Contents + Section^.Size, Address - Ord(IsAfterCall));
  end;
  PxxUnmapPages(Bytes, Size);
end;
