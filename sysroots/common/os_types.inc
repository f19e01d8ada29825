{ The types and conventions of Linux, which the other platforms share. }

type
  THandle = LongInt;
  TThreadID = PtrUInt;

const
  LineEnding = #10;
  sLineBreak = LineEnding;
  LFNSupport = True;
  DirectorySeparator = '/';
  DriveSeparator = '';
  ExtensionSeparator = '.';
  PathSeparator = ':';
  AllFilesMask = '*';
  MaxPathLen = 4096;
  MaxExitCode = 255;
  UnusedHandle = -1;
  StdInputHandle = 0;
  StdOutputHandle = 1;
  StdErrorHandle = 2;

var
  AllowDirectorySeparators: set of Char = ['\', '/'];
  AllowDriveSeparators: set of Char = [];
  FileNameCaseSensitive: Boolean = True;
  FileNameCasePreserving: Boolean = True;
  CtrlZMarksEOF: Boolean = False;
