{ The heap. Every block is aligned to 16 bytes. }

type
  TFPCHeapStatus = record
    MaxHeapSize, MaxHeapUsed, CurrHeapSize, CurrHeapUsed, CurrHeapFree: PtrUInt;
  end;

  THeapStatus = record
    TotalAddrSpace, TotalUncommitted, TotalCommitted, TotalAllocated, TotalFree, FreeSmall, FreeBig, Unused, Overhead,
      HeapErrorCode: Cardinal;
  end;

  PMemoryManager = ^TMemoryManager;
  TMemoryManager = record
    NeedLock: Boolean;
    GetMem: function(Size: PtrUInt): Pointer;
    FreeMem: function(P: Pointer): PtrUInt;
    FreeMemSize: function(P: Pointer; Size: PtrUInt): PtrUInt;
    AllocMem: function(Size: PtrUInt): Pointer;
    ReallocMem: function(var P: Pointer; Size: PtrUInt): Pointer;
    MemSize: function(P: Pointer): PtrUInt;
    InitThread: procedure;
    DoneThread: procedure;
    RelocateHeap: procedure;
    GetHeapStatus: function: THeapStatus;
    GetFPCHeapStatus: function: TFPCHeapStatus;
  end;

function GetMem(Size: PtrUInt): Pointer;
procedure GetMem(out P: Pointer; Size: PtrUInt); inline;
function GetMemory(Size: PtrUInt): Pointer; cdecl;
procedure GetMemory(out P: Pointer; Size: PtrUInt);
function FreeMem(P: Pointer): PtrUInt;
procedure FreeMem(P: Pointer; Size: PtrUInt);
function FreeMemory(P: Pointer): PtrUInt; cdecl;
procedure FreeMemory(P: Pointer; Size: PtrUInt);
function AllocMem(Size: PtrUInt): Pointer;
function ReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
function ReallocMemory(P: Pointer; Size: PtrUInt): Pointer; cdecl;
function MemSize(P: Pointer): PtrUInt;
function PxxNew(Size: SizeInt): Pointer; inline;
{ Of the calling thread. The peaks are those seen by calls of these two. }
function GetHeapStatus: THeapStatus;
function GetFPCHeapStatus: TFPCHeapStatus;

procedure GetMemoryManager(out Manager: TMemoryManager);
procedure SetMemoryManager(const Manager: TMemoryManager);
function IsMemoryManagerSet: Boolean;

function SysGetMem(Size: PtrUInt): Pointer;
function SysFreeMem(P: Pointer): PtrUInt;
function SysFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
function SysAllocMem(Size: PtrUInt): Pointer;
function SysReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
function SysMemSize(P: Pointer): PtrUInt;
function SysGetHeapStatus: THeapStatus;
function SysGetFPCHeapStatus: TFPCHeapStatus;

{ A thread calls this last, so that the next one can take over its memory. }
procedure PxxLeaveHeap;
