{ Processes and their owners. }

function FpGetPid: TPid;
begin
  Result := Kernel(SysProcessId);
end;

function FpGetPPid: TPid;
begin
  Result := Kernel(SysParentId);
end;

function FpGetUid: TUid;
begin
  Result := Kernel(SysUserId);
end;

function FpGetEUid: TUid;
begin
  Result := Kernel(SysEffectiveUserId);
end;

function FpGetGid: TGid;
begin
  Result := Kernel(SysGroupId);
end;

function FpUname(var Name: UtsName): cint;
begin
  Result := Answer(Kernel(SysUname, PtrInt(@Name)));
end;

function FpGetEnv(const Name: RawByteString): PChar;
var
  Entry: PPChar;
begin
  Entry := envp;
  while Entry^ <> nil do
  begin
    if (StrLen(Entry^) > Length(Name)) and (Entry^[Length(Name)] = '=') and (CompareByte(Entry^^, PChar(Name)^,
      Length(Name)) = 0) then
      Exit(Entry^ + Length(Name) + 1);
    Inc(Entry);
  end;
  Result := nil;
end;

function FpFork: TPid;
begin
  Result := Answer(Kernel(SysClone, SIGCHLD, 0, 0, 0, 0));
end;

function FpExecve(const Path: RawByteString; Arguments, Environment: PPChar): cint;
begin
  Result := Answer(Kernel(SysExecute, Address(Path), PtrInt(Arguments), PtrInt(Environment)));
end;

function FpExecv(const Path: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecve(Path, Arguments, envp);
end;

function FpWaitPid(Process: TPid; Status: pcint; Options: cint): TPid;
const
  AnyChild = 0;
  OneChild = 1;
  InGroup = 2;
  HasEnded = 4;
var
  Kind: cint;
  Child: TChildInfo;
begin
  Kind := InGroup;
  if Process > 0 then
    Kind := OneChild
  else if Process = -1 then
    Kind := AnyChild;
  Child.Process := 0;
  if Answer(Kernel(SysWaitId, Kind, Abs(Process), PtrInt(@Child), Options or HasEnded, 0)) < 0 then
    Exit(-1);
  Result := Child.Process;
  if (Status <> nil) and (Result <> 0) then
    Status^ := WaitStatusOf(Child);
end;

function FpWaitPid(Process: TPid; var Status: cint; Options: cint): TPid;
begin
  Result := FpWaitPid(Process, pcint(@Status), Options);
end;

function FpWait(var Status: cint): TPid;
begin
  Result := FpWaitPid(-1, Status, 0);
end;

procedure FpExit(Status: cint);
begin
  Kernel(SysExitGroup, Status);
end;

function WIfExited(Status: cint): Boolean;
begin
  Result := WTermSig(Status) = 0;
end;

function WExitStatus(Status: cint): cint;
begin
  Result := Status shr 8 and $FF;
end;

function WIfSignaled(Status: cint): Boolean;
begin
  Result := WTermSig(Status) in [1..$7E];
end;

function WTermSig(Status: cint): cint;
begin
  Result := Status and $7F;
end;

function WStopSig(Status: cint): cint;
begin
  Result := WExitStatus(Status);
end;

function FpGetEGid: TGid;
begin
  Result := Kernel(SysEffectiveGroupId);
end;

function FpSetUid(User: TUid): cint;
begin
  Result := Answer(Kernel(SysSetUserId, PtrInt(User)));
end;

function FpSetGid(Group: TGid): cint;
begin
  Result := Answer(Kernel(SysSetGroupId, PtrInt(Group)));
end;

function FpGetGroups(Room: cint; var Groups: TGrpArr): cint;
begin
  Result := Answer(Kernel(SysGroups, Room, PtrInt(@Groups)));
end;

function FpGetPgrp: TPid;
begin
  Result := Kernel(SysProcessGroup, 0);
end;

function FpSetPgid(Process, Group: TPid): cint;
begin
  Result := Answer(Kernel(SysSetProcessGroup, Process, Group));
end;

function FpGetSid(Process: TPid): TPid;
begin
  Result := Answer(Kernel(SysSession, Process));
end;

function FpSetSid: TPid;
begin
  Result := Answer(Kernel(SysNewSession));
end;

function FpGetPriority(Which, Who: cint): cint;
begin
  { The kernel keeps its answer positive. }
  Result := Answer(Kernel(SysPriority, Which, Who));
  if Result > 0 then
    Result := 20 - Result;
end;

function FpSetPriority(Which, Who, Priority: cint): cint;
begin
  Result := Answer(Kernel(SysSetPriority, Which, Who, Priority));
end;

function FpNice(Increment: cint): cint;
begin
  Result := FpSetPriority(PRIO_PROCESS, 0, FpGetPriority(PRIO_PROCESS, 0) + Increment);
end;

function FpGetRLimit(Resource: cint; Limit: PRLimit): cint;
begin
  Result := Answer(Kernel(SysLimit, 0, Resource, 0, PtrInt(Limit)));
end;

function FpSetRLimit(Resource: cint; Limit: PRLimit): cint;
begin
  Result := Answer(Kernel(SysLimit, 0, Resource, PtrInt(Limit), 0));
end;
