{ What is inside a file variable. }

const
  fmClosed = $D7B0;
  fmInput = $D7B1;
  fmOutput = $D7B2;
  fmInOut = $D7B3;
  fmAppend = $D7B4;
  FileRecNameLength = 255;
  TextRecNameLength = 256;
  TextRecBufSize = 256;

type
  TFileTextRecChar = UnicodeChar;
  PFileTextRecChar = ^TFileTextRecChar;
  TTextLineBreakStyle = (tlbsLF, tlbsCRLF, tlbsCR);
  TLineEndStr = string[3];
  TextBuf = array[0..TextRecBufSize - 1] of Char;
  TTextBuf = TextBuf;

  FileRec = record
    Handle: THandle;
    Mode: LongInt;
    RecSize: SizeInt;
    _Private: array[1..3 * SizeOf(SizeInt) + 5 * SizeOf(Pointer)] of Byte;
    UserData: array[1..32] of Byte;
    Name: array[0..FileRecNameLength] of TFileTextRecChar;
  end;

  { The four functions take the record by reference, and report through InOutRes. }
  TextRec = record
    Handle: THandle;
    Mode: LongInt;
    BufSize: SizeInt;
    _Private: SizeInt;
    BufPos: SizeInt;
    BufEnd: SizeInt;
    BufPtr: ^TextBuf;
    OpenFunc: CodePointer;
    InOutFunc: CodePointer;
    FlushFunc: CodePointer;
    CloseFunc: CodePointer;
    UserData: array[1..32] of Byte;
    Name: array[0..TextRecNameLength - 1] of TFileTextRecChar;
    LineEnd: TLineEndStr;
    Buffer: TextBuf;
    CodePage: TSystemCodePage;
  end;
