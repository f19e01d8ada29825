{ What System offers of WASI. }

{ Zeroed memory, or nil. }
function PxxMapPages(Size: PtrUInt): Pointer;
procedure PxxUnmapPages(P: Pointer; Size: PtrUInt);
function GetProcessID: SizeUInt;
function StackTop: Pointer;
procedure PxxStartLibrary;
procedure PxxSleep(Milliseconds: Cardinal);

type
  TPxxOpening = (poRead, poWrite, poCreate, poTruncate, poAppend, poDirectory);
  TPxxOpenings = set of TPxxOpening;
  TPxxPathAction = (paUnlink, paMakeDirectory, paRemoveDirectory, paChangeDirectory);

{ The number that Linux has for an error of WASI's, so that codes and messages are the same on every target. }
function PxxErrorNumber(WasiError: LongInt): LongInt;
{ Finds the granted folder that holds Path, and returns the path from there. Folder is unusable if none does. }
function PxxLocate(const Path: RawByteString; out Folder: THandle): RawByteString;
{ These return 0 or a handle, or else the negated number of an error. }
function PxxOpenPath(const Path: RawByteString; Openings: TPxxOpenings): THandle;
function PxxActOnPath(const Path: RawByteString; Action: TPxxPathAction): LongInt;
function PxxRenamePath(const Path, NewPath: RawByteString): LongInt;
