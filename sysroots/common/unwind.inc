{ Walks the stack by the table that the linker gathers: records in the order of the code that they cover. }

{$I frames.inc}

type
  PUnwindRecord = ^TUnwindRecord;
  TUnwindRecord = record
    { From the address of this record. }
    Start: LongInt;
    Length: LongWord;
    { From the start; 0 where there is no landing pad. }
    Pad: LongInt;
    { What LeaveFrame needs to know of the routine. }
    Frame: LongWord;
  end;

var
  FirstUnwindRecord: TUnwindRecord; external name '__start_pxx_unwind';
  EndOfUnwindRecords: TUnwindRecord; external name '__stop_pxx_unwind';
  { Records that were found before, by a hash of the address. Each is checked when it is used, so threads share them. }
  RecentUnwindRecords: array[0..63] of PUnwindRecord;

function StartOfCode(Covering: PUnwindRecord): PtrUInt; inline;
begin
  Result := PtrUInt(PtrInt(Covering) + Covering^.Start);
end;

function UnwindRecordFor(Address: PtrUInt): PUnwindRecord;
var
  Count, Half, Hash: PtrUInt;
begin
  Hash := (Address xor Address shr 6) and High(RecentUnwindRecords);
  Result := RecentUnwindRecords[Hash];
  if (Result <> nil) and (PtrUInt(Address - StartOfCode(Result)) < Result^.Length) then
    Exit;
  Result := @FirstUnwindRecord;
  Count := PtrUInt(PByte(@EndOfUnwindRecords) - PByte(Result)) div SizeOf(TUnwindRecord);
  while Count > 1 do
  begin
    Half := Count shr 1;
    if StartOfCode(Result + Half) <= Address then
      Inc(Result, Half);
    Dec(Count, Half);
  end;
  if PtrUInt(Address - StartOfCode(Result)) >= Result^.Length then
    Result := nil;
  RecentUnwindRecords[Hash] := Result;
end;

{ The frames up to that of the trace's own address are the run-time library's, and are forgotten there. }
procedure NoteFrame(var Trace: TExceptObject; Address: PtrUInt); inline;
begin
  if not Trace.HasPassedAddr and (PtrUInt(Address - PtrUInt(Trace.Addr)) <= 1) then
  begin
    Trace.HasPassedAddr := True;
    Trace.FrameCount := 0;
  end
  else if Trace.FrameCount < Trace.FrameRoom then
  begin
    Trace.Frames[Trace.FrameCount] := CodePointer(Address);
    Inc(Trace.FrameCount);
  end;
end;

{ Takes Context, in which a call has just returned, outwards, and notes the frames that Trace has not reached before.
  Returns whether it has stopped at a landing pad. }
function WalkStack(var Context: Jmp_Buf; var Trace: TExceptObject; StopsAtPad: Boolean): Boolean; inline;
const
  FirstPageEnd = 4096;
var
  Covering: PUnwindRecord;
begin
  repeat
    { A call through nil has faulted before it had a frame. }
    if PtrUInt(CodeAddressOf(Context) - 1) < FirstPageEnd then
      LeaveFrame(Context, EmptyFrame);
    Covering := UnwindRecordFor(CodeAddressOf(Context) - 1);
    if Covering = nil then
      Exit(False);
    if StackPointerOf(Context) > Trace.Landing then
      NoteFrame(Trace, CodeAddressOf(Context));
    if StopsAtPad and (Covering^.Pad <> 0) then
      Break;
    LeaveFrame(Context, Covering^.Frame);
  until False;
  SetCodeAddress(Context, PtrUInt(PtrInt(StartOfCode(Covering)) + Covering^.Pad));
  Result := True;
end;

procedure TraceStack(var Trace: TExceptObject);
var
  Context: Jmp_Buf;
begin
  SetJmp(Context);
  WalkStack(Context, Trace, False);
end;

{ Goes to the innermost landing pad. }
procedure Resume(Exception: PExceptObject); noreturn; public name 'pxx_resume';
var
  Context: Jmp_Buf;
begin
  SetJmp(Context);
  if not WalkStack(Context, Exception^, True) then
    StopUnhandled(Exception);
  NoteLanding(Exception, StackPointerOf(Context));
  JumpTo(Context, PtrUInt(Exception));
end;
