{ The thread pointer, and the registers that Linux saves for a signal handler on i386. }

type
  TFloatState = record
    X87Control, X87Status, X87Tags: DWord;
    { The rest of the x87's state, and then the start of that of SSE. }
    Others: array[3..33] of DWord;
    Mxcsr: DWord;
  end;

  TSignalContext = record
    Flags, Link: DWord;
    AlternateStack: array[0..2] of DWord;
    Segments: array[0..3] of DWord;
    Edi, Esi, Ebp, StackPointer, Ebx, Edx, Ecx, Eax: PtrUInt;
    Trap, Error, ProgramCounter, CodeSegment, StatusFlags, StackAtSignal, StackSegment: PtrUInt;
    FloatState: ^TFloatState;
  end;

  TSegment = record
    Number: LongInt;
    Base: Pointer;
    Limit, Flags: DWord;
  end;

var
  { Every thread has its own segment under this number. The kernel chooses it. }
  ThreadSegment: LongInt = -1;

procedure SelectThreadSegment(Selector: DWord); cdecl; external name 'pxx_set_thread_segment';
function CloneOnto(Flags: PtrInt; Stack, ParentId: Pointer; constref Segment: TSegment; ChildId: Pointer): PtrInt;
  cdecl; external name 'pxx_clone';

function SegmentAt(Block: Pointer): TSegment;
const
  { Of 32 bits, usable, and with its limit in pages. }
  WholeMemory = $51;
begin
  Result.Number := ThreadSegment;
  Result.Base := Block;
  Result.Limit := $FFFFF;
  Result.Flags := WholeMemory;
end;

{ The new thread calls Entry with its thread pointer. }
function Clone(Flags: PtrInt; Stack, ParentId, ChildId, ThreadPointer: Pointer; Entry: CodePointer): PtrInt;
var
  Top: PPointer;
begin
  { The argument lies at a multiple of 16. }
  Top := PPointer(Stack) - 5;
  Top[0] := Entry;
  Top[1] := ThreadPointer;
  Result := CloneOnto(Flags, Top, ParentId, SegmentAt(ThreadPointer), ChildId);
end;

procedure SetThreadPointer(Block: PPointer);
const
  UserLevel = 3;
var
  Segment: TSegment;
begin
  Block^ := Block;
  Segment := SegmentAt(Block);
  Kernel(SysSetThreadArea, PtrInt(@Segment));
  ThreadSegment := Segment.Number;
  SelectThreadSegment(ThreadSegment * 8 + UserLevel);
end;

{ Makes the interrupted code call Routine when the handler returns. The return address is one past the
  faulting instruction's start, as the unwinder looks one byte back. }
procedure CallFromContext(var Context: TSignalContext; Routine: CodePointer);
const
  AllEmpty = $FFFF;
begin
  Dec(Context.StackPointer, SizeOf(Pointer));
  PPtrUInt(Context.StackPointer)^ := Context.ProgramCounter + 1;
  Context.ProgramCounter := PtrUInt(Routine);
  with Context.FloatState^ do
  begin
    X87Status := 0;
    X87Tags := AllEmpty;
    Mxcsr := Mxcsr and not DWord($3F);
  end;
end;
