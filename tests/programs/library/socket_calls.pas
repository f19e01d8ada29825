{ A server and its client on the loopback address, and addresses as text. }
{ except: wasm32 because it has no sockets }
program SocketCalls;

uses
  BaseUnix, Sockets;

const
  Short: array[0..6] of string = ('10.0.255.1', '1.2.3', '1.2.3.4.5', '1.2.3.256', '1..3.4', '01.002.3.4', '1.2.3.4.');
  Long: array[0..10] of string = ('::', '::1', 'fe80::', '2001:db8:0:0:1:0:0:0', '1:0:3:4:5:6:7:8', '1:2:3:4:5:6:7:8',
    '::ffff:1.2.3.4', '1::2::3', '1:2:3', '12345::', '1:2:3:4:5:6:7:8:9');
var
  Server, Client, Accepted, Option: cint;
  Address, Peer, Own: TInetSockAddr;
  Size: TSockLen;
  Buffer: ShortString;
  Pair: TSockPairArray;
  Text: string;
  Four: in_addr;
  Six: in6_addr;
begin
  Server := FpSocket(AF_INET, SOCK_STREAM, 0);
  Address := Default(TInetSockAddr);
  Address.sin_family := AF_INET;
  Address.sin_addr := StrToNetAddr('127.0.0.1');
  Size := SizeOf(Address);
  Option := 1;
  Write(FpSetSockOpt(Server, SOL_SOCKET, SO_KEEPALIVE, @Option, 4), ' ', FpBind(Server, @Address, Size), ' ');
  WriteLn(FpListen(Server, 1), ' ', FpGetSockName(Server, @Address, @Size), ' ', Address.sin_port <> 0);

  Client := FpSocket(AF_INET, SOCK_STREAM, IPPROTO_TCP);
  WriteLn(FpConnect(Client, @Address, Size), ' ', FpSend(Client, PChar('hello'), 5, 0), ' ', FpShutdown(Client, SHUT_WR));
  Accepted := FpAccept(Server, @Peer, @Size);
  FpGetSockName(Client, @Own, @Size);
  SetLength(Buffer, FpRecv(Accepted, @Buffer[1], 255, MSG_WAITALL));
  Write(Buffer, ' from ', NetAddrToStr(Peer.sin_addr), ' ', Peer.sin_port = Own.sin_port, ' ');
  FpGetPeerName(Client, @Peer, @Size);
  Size := SizeOf(Option);
  Option := 0;
  FpGetSockOpt(Accepted, SOL_SOCKET, SO_KEEPALIVE, @Option, @Size);
  WriteLn(Peer.sin_port = Address.sin_port, ' ', Option, ' ', CloseSocket(Client));
  WriteLn(FpListen(Client, 1), ' ', SocketError = EsockEBADF);

  FpSocketPair(AF_UNIX, SOCK_DGRAM, 0, @Pair[0]);
  FpSend(Pair[0], PChar('ab'), 2, 0);
  Write(FpRecv(Pair[1], @Buffer[1], 255, 0), ' ', SocketError, ' ');
  WriteLn(FpRecv(Pair[1], @Buffer[1], 255, MSG_DONTWAIT), ' ', SocketError = EsockEWOULDBLOCK);

  WriteLn(htons(80), ' ', HexStr(StrToHostAddr('1.2.3.4').s_addr, 8), ' ', HexStr(StrToNetAddr('1.2.3.4').s_addr, 8));
  for Text in Short do
    WriteLn(Text, ' ', TryStrToHostAddr(Text, Four), ' ', HostAddrToStr(StrToHostAddr(Text)));
  for Text in Long do
    WriteLn(Text, ' ', TryStrToHostAddr6(Text, Six), ' ', HostAddrToStr6(StrToHostAddr6(Text)), ' ',
      NetAddrToStr6(StrToNetAddr6(Text)), ' ', StrToHostAddr6(Text).u6_addr8[15], ' ', StrToNetAddr6(Text).u6_addr8[15]);
end.
