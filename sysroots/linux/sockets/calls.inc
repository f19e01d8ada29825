{ The system calls on sockets. }

threadvar
  LastError: cint;

function Call(Number, A, B: PtrInt; C: PtrInt = 0; D: PtrInt = 0; E: PtrInt = 0; F: PtrInt = 0): PtrInt;
begin
  Result := Answer(Kernel(Number, A, B, C, D, E, F));
  if Result < 0 then
    LastError := FpGetErrno;
end;

function SocketError: cint;
begin
  Result := LastError;
end;

function FpSocket(Family, Kind, Protocol: cint): cint;
begin
  Result := Call(SysSocket, Family, Kind, Protocol);
end;

function FpSocketPair(Family, Kind, Protocol: cint; Ends: pcint): cint;
begin
  Result := Call(SysSocketPair, Family, Kind, Protocol, PtrInt(Ends));
end;

function FpBind(Socket: cint; Address: PSockAddr; Size: TSockLen): cint;
begin
  Result := Call(SysBind, Socket, PtrInt(Address), Size);
end;

function FpListen(Socket, Backlog: cint): cint;
begin
  Result := Call(SysListen, Socket, Backlog);
end;

function FpAccept(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
begin
  Result := Call(SysAccept, Socket, PtrInt(Address), PtrInt(Size));
end;

function FpConnect(Socket: cint; Address: PSockAddr; Size: TSockLen): cint;
begin
  Result := Call(SysConnect, Socket, PtrInt(Address), Size);
end;

function FpGetSockName(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
begin
  Result := Call(SysSocketName, Socket, PtrInt(Address), PtrInt(Size));
end;

function FpGetPeerName(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
begin
  Result := Call(SysPeerName, Socket, PtrInt(Address), PtrInt(Size));
end;

function FpGetSockOpt(Socket, Level, Option: cint; Value: Pointer; Size: PSockLen): cint;
begin
  Result := Call(SysSocketOption, Socket, Level, Option, PtrInt(Value), PtrInt(Size));
end;

function FpSetSockOpt(Socket, Level, Option: cint; Value: Pointer; Size: TSockLen): cint;
begin
  Result := Call(SysSetSocketOption, Socket, Level, Option, PtrInt(Value), Size);
end;

function FpSend(Socket: cint; Data: Pointer; Count: size_t; Flags: cint): ssize_t;
begin
  Result := FpSendTo(Socket, Data, Count, Flags, nil, 0);
end;

function FpSendTo(Socket: cint; Data: Pointer; Count: size_t; Flags: cint; Address: PSockAddr; Size: TSockLen): ssize_t;
begin
  Result := Call(SysSendTo, Socket, PtrInt(Data), Count, Flags, PtrInt(Address), Size);
end;

function FpRecv(Socket: cint; Data: Pointer; Count: size_t; Flags: cint): ssize_t;
begin
  Result := FpRecvFrom(Socket, Data, Count, Flags, nil, nil);
end;

function FpRecvFrom(Socket: cint; Data: Pointer; Count: size_t; Flags: cint; Address: PSockAddr; Size: PSockLen): ssize_t;
begin
  Result := Call(SysReceiveFrom, Socket, PtrInt(Data), Count, Flags, PtrInt(Address), PtrInt(Size));
end;

function FpShutdown(Socket, How: cint): cint;
begin
  Result := Call(SysShutdown, Socket, How);
end;

function CloseSocket(Socket: LongInt): LongInt;
begin
  Result := FpClose(Socket);
end;
