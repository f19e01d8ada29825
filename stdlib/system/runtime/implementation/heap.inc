{ The heap's routines, which go to the allocator unless a program has set a memory manager. }

var
  HasManager: Boolean;
  Installed: TMemoryManager;

{$ifdef PXX_HEAP_DEBUG}
function OwnGetMem(Size: PtrUInt): Pointer;
begin
  Result := AllocateChecked(Size);
end;

function OwnFreeMem(P: Pointer): PtrUInt;
begin
  Result := DeallocateChecked(P);
end;

function OwnMemSize(P: Pointer): PtrUInt;
begin
  Result := LiveBlock(P)^.Size;
end;
{$else}
function OwnGetMem(Size: PtrUInt): Pointer; inline;
begin
  Result := Allocate(Size);
end;

function OwnFreeMem(P: Pointer): PtrUInt; inline;
begin
  Result := Deallocate(P);
end;

function OwnMemSize(P: Pointer): PtrUInt; inline;
begin
  Result := UsableSize(P);
end;
{$endif}

function SysGetMem(Size: PtrUInt): Pointer;
begin
  Result := OwnGetMem(Size);
end;

function SysFreeMem(P: Pointer): PtrUInt;
begin
  if P = nil then
    Exit(0);
  Result := OwnFreeMem(P);
end;

function SysFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
begin
  if Size = 0 then
    Exit(0);
  Result := SysFreeMem(P);
end;

function SysMemSize(P: Pointer): PtrUInt;
begin
  Result := OwnMemSize(P);
end;

function SysAllocMem(Size: PtrUInt): Pointer;
begin
{$if declared(AllocateLarge) and not defined(PXX_HEAP_DEBUG)}
  if Size > LargestBlock then
    Exit(AllocateLarge(Size, True));
{$endif}
  Result := SysGetMem(Size);
  if Result <> nil then
    FillChar(Result^, OwnMemSize(Result), 0);
end;

function SysReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
var
  Kept: PtrUInt;
begin
  Kept := 0;
  if P <> nil then
    Kept := OwnMemSize(P);
  if (Size <= Kept) and (Size > Kept div 2) then
    Exit(P);
  Result := nil;
  if Size > 0 then
    Result := SysGetMem(Size);
  if Kept > Size then
    Kept := Size;
  if Result <> nil then
    Move(P^, Result^, Kept);
  SysFreeMem(P);
  P := Result;
end;

function SysGetHeapStatus: THeapStatus;
var
  Status: TFPCHeapStatus;
begin
  Status := SysGetFPCHeapStatus;
  FillChar(Result, SizeOf(Result), 0);
  Result.TotalAddrSpace := Status.CurrHeapSize;
  Result.TotalAllocated := Status.CurrHeapUsed;
  Result.TotalFree := Status.CurrHeapFree;
end;

function GetMem(Size: PtrUInt): Pointer;
begin
  if HasManager then
  begin
    Seldom;
    Exit(Installed.GetMem(Size));
  end;
  Result := OwnGetMem(Size);
end;

procedure GetMem(out P: Pointer; Size: PtrUInt);
begin
  P := GetMem(Size);
end;

function GetMemory(Size: PtrUInt): Pointer; cdecl;
begin
  Result := GetMem(Size);
end;

procedure GetMemory(out P: Pointer; Size: PtrUInt);
begin
  P := GetMem(Size);
end;

function FreeMem(P: Pointer): PtrUInt;
begin
  if HasManager then
  begin
    Seldom;
    Exit(Installed.FreeMem(P));
  end;
  if P = nil then
    Exit(0);
  Result := OwnFreeMem(P);
end;

procedure FreeMem(P: Pointer; Size: PtrUInt);
begin
  if HasManager then
    Installed.FreeMemSize(P, Size)
  else
    SysFreeMemSize(P, Size);
end;

function FreeMemory(P: Pointer): PtrUInt; cdecl;
begin
  Result := FreeMem(P);
end;

procedure FreeMemory(P: Pointer; Size: PtrUInt);
begin
  FreeMem(P, Size);
end;

function AllocMem(Size: PtrUInt): Pointer;
begin
  if HasManager then
    Exit(Installed.AllocMem(Size));
  Result := SysAllocMem(Size);
end;

function ReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  if HasManager then
    Exit(Installed.ReallocMem(P, Size));
  Result := SysReallocMem(P, Size);
end;

function ReallocMemory(P: Pointer; Size: PtrUInt): Pointer; cdecl;
begin
  Result := ReallocMem(P, Size);
end;

function MemSize(P: Pointer): PtrUInt;
begin
  if HasManager then
  begin
    Seldom;
    Exit(Installed.MemSize(P));
  end;
  Result := OwnMemSize(P);
end;

function PxxNew(Size: SizeInt): Pointer;
begin
  Result := GetMem(Size);
end;

function NewObject(Size: SizeInt): Pointer; public name 'pxx_new_object';
begin
  Result := GetMem(Size);
end;

function GetHeapStatus: THeapStatus;
begin
  if HasManager then
    Exit(Installed.GetHeapStatus());
  Result := SysGetHeapStatus;
end;

function GetFPCHeapStatus: TFPCHeapStatus;
begin
  if HasManager then
    Exit(Installed.GetFPCHeapStatus());
  Result := SysGetFPCHeapStatus;
{$ifdef PXX_HEAP_DEBUG}
  Result.CurrHeapUsed := Census.LiveBytes;
{$endif}
end;

const
  OwnManager: TMemoryManager = (NeedLock: False; GetMem: @SysGetMem; FreeMem: @SysFreeMem;
    FreeMemSize: @SysFreeMemSize; AllocMem: @SysAllocMem; ReallocMem: @SysReallocMem; MemSize: @SysMemSize;
    InitThread: nil; DoneThread: nil; RelocateHeap: nil; GetHeapStatus: @SysGetHeapStatus;
    GetFPCHeapStatus: @SysGetFPCHeapStatus);

procedure GetMemoryManager(out Manager: TMemoryManager);
begin
  if HasManager then
    Manager := Installed
  else
    Manager := OwnManager;
end;

procedure SetMemoryManager(const Manager: TMemoryManager);
begin
  Installed := Manager;
  HasManager := CompareByte(Manager.GetMem, OwnManager.GetMem, SizeOf(Manager) - SizeOf(Pointer)) <> 0;
end;

function IsMemoryManagerSet: Boolean;
begin
  Result := HasManager;
end;

procedure PxxLeaveHeap;
begin
  if HasManager and Assigned(Installed.DoneThread) then
    Installed.DoneThread();
  GiveUpHeap;
end;
