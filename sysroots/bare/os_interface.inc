{ What System offers with no operating system. }

type
  TConsoleWriter = procedure(Characters: PChar; Count: SizeInt);
  { Waits for at least one character, and returns how many it stored. None is the end of the input. }
  TConsoleReader = function(Characters: PChar; Room: SizeInt): SizeInt;
  THaltHandler = procedure(Status: LongInt);

var
  { The board sets these before any unit is initialised. While one is nil, output is dropped, the input is empty,
    and a program that ends waits for ever. }
  ConsoleWriter: TConsoleWriter;
  ConsoleReader: TConsoleReader;
  HaltHandler: THaltHandler;

{ Each of these accesses happens exactly as written, and in order. }
function ReadRegister(Address: PtrUInt): DWord; intrinsic 'load_volatile';
procedure WriteRegister(Address: PtrUInt; Value: DWord); intrinsic 'store_volatile';

function StackTop: Pointer;
