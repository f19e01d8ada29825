{ Raising exceptions, and ending their handlers.

  Each raise makes a record, which stays on its thread's list until a handler has finished with it. Several records
  may hold one instance, as after `raise;`, and the last of them destroys it. }

const
  NoExceptionCode = 231;

threadvar
  Raised: PExceptObject;

function RaiseList: PExceptObject;
begin
  Result := Raised;
end;

function AcquireExceptionObject: Pointer;
begin
  if Raised = nil then
    RunError(NoExceptionCode);
  Inc(Raised^.RefCount);
  Result := Pointer(Raised^.FObject);
end;

procedure ReleaseExceptionObject;
begin
  if Raised = nil then
    RunError(NoExceptionCode);
  if Raised^.RefCount > 0 then
    Dec(Raised^.RefCount);
end;

procedure EndHandler(Handled: PExceptObject); public name 'pxx_end_handler';
var
  Link: ^PExceptObject;
  Doomed: TObject;
begin
  Doomed := Handled^.FObject;
  if Handled^.RefCount > 0 then
    Doomed := nil;
  Link := @Raised;
  while Link^ <> nil do
    if Link^ = Handled then
      Link^ := Handled^.Next
    else
    begin
      if Link^^.FObject = Handled^.FObject then
      begin
        Inc(Link^^.RefCount, Handled^.RefCount);
        Doomed := nil;
      end;
      Link := @Link^^.Next;
    end;
  FreeMem(Handled);
  Doomed.Free;
end;

{ Ends the older exceptions whose `finally` part the newest has just left. }
procedure NoteLanding(Newest: PExceptObject; StackPointer: PtrUInt);
begin
  Newest^.Landing := StackPointer;
  while (Newest^.Next <> nil) and (Newest^.Next^.Landing <> 0) and (Newest^.Next^.Landing < Newest^.Landing) do
    EndHandler(Newest^.Next);
end;

procedure StopUnhandled(Unhandled: PExceptObject); noreturn;
begin
  if not Assigned(ExceptProc) then
  begin
    ErrorCode := UnhandledExceptionCode;
    ErrorAddr := Unhandled^.Addr;
  end
  else
    ExceptProc(Unhandled^.FObject, Unhandled^.Addr, Unhandled^.FrameCount, Unhandled^.Frames);
  Halt(UnhandledExceptionCode);
end;

{$I unwind.inc}

function NewException(Instance: TObject; Address: CodePointer; FrameRoom: LongInt): PExceptObject; inline;
begin
  if FrameRoom < 0 then
    FrameRoom := 0;
  Result := GetMem(SizeOf(TExceptObject) + FrameRoom * SizeOf(CodePointer));
  Result^ := Default(TExceptObject);
  Result^.FObject := Instance;
  Result^.Addr := Address;
  Result^.Frames := PCodePointer(Result + 1);
  Result^.FrameRoom := FrameRoom;
  Result^.Next := Raised;
  Raised := Result;
  if Assigned(RaiseProc) then
    RaiseProc(Instance, Address, 0, nil);
end;

procedure RaiseException(Instance: TObject; Address: CodePointer; Frame: Pointer); noreturn; public name 'pxx_raise';
begin
  if Address = nil then
    Address := PxxCallerAddress;
  Resume(NewException(Instance, Address, RaiseMaxFrameCount));
end;

procedure Reraise(Handled: PExceptObject); noreturn; public name 'pxx_reraise';
var
  Exception: PExceptObject;
begin
  Handled^.RefCount := 0;
  Exception := NewException(Handled^.FObject, Handled^.Addr, Handled^.FrameRoom);
  Move(Handled^.Frames^, Exception^.Frames^, Handled^.FrameCount * SizeOf(CodePointer));
  Exception^.FrameCount := Handled^.FrameCount;
  Exception^.HasPassedAddr := True;
  Exception^.Landing := Handled^.Landing;
  Resume(Exception);
end;

{ Ends an exception that has reached the edge of a safecall routine, which may be a method of Instance. }
function SafeCallFailure(Handled: PExceptObject; Instance: TObject): HResult; public name 'pxx_safecall_failure';
begin
  Result := E_UNEXPECTED;
  if Instance <> nil then
    Result := Instance.SafeCallException(Handled^.FObject, Handled^.Addr);
  EndHandler(Handled);
end;

procedure CheckSafeCall(Status: HResult); public name 'pxx_check_safecall';
const
  SafeCallErrorCode = 229;
begin
  if Status >= 0 then
    Exit;
  if Assigned(SafeCallErrorProc) then
    SafeCallErrorProc(Status, PxxCallerAddress);
  HandleErrorAt(SafeCallErrorCode, PxxCallerAddress);
end;

procedure PxxLeaveRoutine;
begin
  raise TObject.Create;
end;
