{ Raw Linux system calls. A result from -4095 to -1 is a negated error number. }

{$I kernel_numbers.inc}

const
{$ifdef CPU32}
  { The calls that take 64-bit times have the same numbers on every 32-bit CPU. }
  SysClockTime = 403;
  SysSetClock = 404;
  SysClockResolution = 406;
  SysClockSleep = 407;
  SysSetTimesAt = 412;
  SysSelect = 413;
  SysPoll = 414;
  SysFutex = 422;
{$endif}
  AtWorkingDirectory = -100;
  ErrorInterrupted = 4;
  ErrorTryAgain = 11;

type
  TKernelSigAction = record
    Handler: CodePointer;
    Flags: PtrUInt;
{$ifndef CPURISCV}
    Restorer: CodePointer;
{$endif}
    Mask: array[0..1] of DWord;
  end;

function Kernel(Number: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B, C: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B, C, D: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B, C, D, E: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B, C, D, E, F: PtrInt): PtrInt; intrinsic 'syscall';

function KernelSeek(Handle: LongInt; Offset: Int64; Origin: LongInt): Int64;
{$ifdef CPU64}
begin
  Result := Kernel(SysSeek, Handle, Offset, Origin);
end;
{$else}
var
  Reached: Int64;
begin
  Result := Kernel(SysSeek, Handle, PtrInt(Offset shr 32), PtrInt(Offset), PtrInt(@Reached), Origin);
  if Result = 0 then
    Result := Reached;
end;
{$endif}

function KernelTruncate(Handle: LongInt; Size: Int64): PtrInt;
begin
{$if defined(CPU64)}
  Result := Kernel(SysTruncate, Handle, Size);
{$elseif defined(CPUARM) or defined(CPUXTENSA)}
  { A pair of registers starts at an even one. }
  Result := Kernel(SysTruncate, Handle, 0, PtrInt(Size), PtrInt(Size shr 32));
{$else}
  Result := Kernel(SysTruncate, Handle, PtrInt(Size), PtrInt(Size shr 32));
{$endif}
end;

{$ifndef CPURISCV}
procedure ReturnFromSignal; external name 'pxx_signal_return';
{$endif}

{ Supplies the code to which a handler returns, where the kernel has none of its own. }
function KernelSigAction(Signal: LongInt; Action, Previous: Pointer): PtrInt;
const
  HasRestorer = $04000000;
begin
{$ifndef CPURISCV}
  if Action <> nil then
    with TKernelSigAction(Action^) do
    begin
      Flags := Flags or HasRestorer;
      Restorer := @ReturnFromSignal;
    end;
{$endif}
  Result := Kernel(SysSigAction, Signal, PtrInt(Action), PtrInt(Previous), SizeOf(TKernelSigAction.Mask));
end;
