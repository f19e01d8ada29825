{ The tables of a class's published fields and methods, which its VMT points at. }

type
  PVmtFieldClassTab = ^TVmtFieldClassTab;
  TVmtFieldClassTab = packed record
    Count: Word;
    ClassRef: packed array[0..High(Word)] of PClass;
  end;

  PVmtFieldEntry = ^TVmtFieldEntry;
  TVmtFieldEntry = packed record
  private
    function GetNext: PVmtFieldEntry;
  public
    FieldOffset: PtrUInt;
    { Counts from 1 in the table of classes. }
    TypeIndex: Word;
    Name: ShortString;
    property Next: PVmtFieldEntry read GetNext;
    property Tail: PVmtFieldEntry read GetNext;
  end;

  PVmtFieldTable = ^TVmtFieldTable;
  TVmtFieldTable = packed record
  private
    function GetField(Index: Word): PVmtFieldEntry;
  public
    Count: Word;
    ClassTab: PVmtFieldClassTab;
    Fields: packed array[0..0] of TVmtFieldEntry;
    property Field[Index: Word]: PVmtFieldEntry read GetField;
  end;

  PVmtMethodEntry = ^TVmtMethodEntry;
  TVmtMethodEntry = packed record
    Name: PShortString;
    CodeAddress: CodePointer;
  end;

  PVmtMethodTable = ^TVmtMethodTable;
  TVmtMethodTable = packed record
  private
    function GetEntry(Index: LongWord): PVmtMethodEntry;
  public
    Count: LongWord;
    property Entry[Index: LongWord]: PVmtMethodEntry read GetEntry;
  end;
