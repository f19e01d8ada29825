{ New threads and faults on the 32-bit RISC CPUs. The includer declares TSignalContext. }

type
  TCloneRequest = record
    Number, Flags: PtrInt;
    Stack, ParentId, ThreadPointer, ChildId: Pointer;
    Entry: CodePointer;
    Padding: PtrInt;
  end;

function CloneAt(var Request: TCloneRequest): PtrInt; external name 'pxx_clone';

{ The new thread calls Entry with its thread pointer. }
function Clone(Flags: PtrInt; Stack, ParentId, ChildId, ThreadPointer: Pointer; Entry: CodePointer): PtrInt;
var
  Request: ^TCloneRequest;
begin
  Request := Stack - SizeOf(TCloneRequest);
  Request^.Number := SysClone;
  Request^.Flags := Flags;
  Request^.Stack := Request;
  Request^.ParentId := ParentId;
  Request^.ThreadPointer := ThreadPointer;
  Request^.ChildId := ChildId;
  Request^.Entry := Entry;
  Result := CloneAt(Request^);
end;

{ Makes the interrupted code call Routine when the handler returns. The return address is one past the
  faulting instruction's start, as the unwinder looks one byte back. }
procedure CallFromContext(var Context: TSignalContext; Routine: CodePointer);
const
  ThumbState = $20;
begin
  InterruptedLink := Context.Link;
  Context.Link := Context.ProgramCounter + 1;
  Context.ProgramCounter := PtrUInt(Routine);
{$ifdef CPUARM}
  Context.Status := Context.Status and not ThumbState;
{$endif}
end;
