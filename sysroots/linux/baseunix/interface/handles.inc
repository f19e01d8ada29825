{ Open files and pipes. }

function FpOpen(const Path: RawByteString; Flags: cint; Mode: TMode = &666): cint;
function FpClose(Handle: cint): cint;
function FpRead(Handle: cint; Buffer: PChar; Size: TSize): TSSize;
function FpRead(Handle: cint; var Buffer; Size: TSize): TSSize;
function FpWrite(Handle: cint; Buffer: PChar; Size: TSize): TSSize;
function FpWrite(Handle: cint; const Buffer; Size: TSize): TSSize;
function FpLSeek(Handle: cint; Offset: TOff; Whence: cint): TOff;
function FpFTruncate(Handle: cint; Size: TOff): cint;
function FpFSync(Handle: cint): cint;
function FpFLock(Handle, Operation: cint): cint;
function FpFcntl(Handle, Command: cint; Argument: cint = 0): cint;
function FpIOCtl(Handle: cint; Request: culong; Data: Pointer): cint;
function FpDup(Handle: cint): cint;
function FpDup2(Handle, Copy: cint): cint;
function FpPipe(var Ends: TFilDes): cint;
function FpPoll(Handles: PPollFd; Count: cuint; Milliseconds: clong): cint;
function FpFcntl(Handle, Command: cint; var Lock: FLock): cint;
function FpReadV(Handle: cint; Parts: PIoVec; Count: cint): TSSize;
function FpWriteV(Handle: cint; Parts: PIoVec; Count: cint): TSSize;
function FpPRead(Handle: cint; Buffer: PChar; Size: TSize; Offset: TOff): TSSize;
function FpPWrite(Handle: cint; Buffer: PChar; Size: TSize; Offset: TOff): TSSize;
function FpSelect(Count: cint; Readable, Writable, Exceptional: PFDSet; Limit: PTimeVal): cint;
function FpSelect(Count: cint; Readable, Writable, Exceptional: PFDSet; Milliseconds: cint): cint;
function FpFD_SET(Handle: cint; var Handles: TFDSet): cint;
function FpFD_CLR(Handle: cint; var Handles: TFDSet): cint;
function FpFD_ISSET(Handle: cint; const Handles: TFDSet): cint;
function FpFD_ZERO(out Handles: TFDSet): cint;
