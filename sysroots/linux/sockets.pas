{ Sockets, and their addresses. A call that fails returns -1, and SocketError says why. }
unit Sockets;

{$packrecords c}

interface

uses
  BaseUnix;

{$I constants/sockets.inc}

type
  TSocket = LongInt;
  TSockLen = BaseUnix.TSockLen;
  sa_family_t = cushort;
  TSockArray = array[1..2] of LongInt;
  TSockPairArray = array[0..1] of LongInt;

  in_addr = packed record
    case Byte of
      0: (s_addr: cuint32);
      1: (s_bytes: packed array[1..4] of Byte);
  end;
  TIn_addr = in_addr;
  TInAddr = in_addr;
  pin_addr = ^in_addr;
  PInAddr = pin_addr;

  in6_addr = packed record
    case Byte of
      0: (u6_addr8: array[0..15] of Byte);
      1: (u6_addr16: array[0..7] of Word);
      2: (u6_addr32: array[0..3] of Cardinal);
      3: (s6_addr8: array[0..15] of ShortInt);
      4: (s6_addr: array[0..15] of ShortInt);
      5: (s6_addr16: array[0..7] of SmallInt);
      6: (s6_addr32: array[0..3] of LongInt);
  end;
  TIn6_addr = in6_addr;
  TIn6Addr = in6_addr;
  pin6_addr = ^in6_addr;
  PIn6Addr = pin6_addr;

  sockaddr_in = packed record
    sin_family: sa_family_t;
    sin_port: cushort;
    sin_addr: in_addr;
    xpad: array[0..7] of Char;
  end;
  TInetSockAddr = sockaddr_in;
  psockaddr_in = ^sockaddr_in;
  PInetSockAddr = psockaddr_in;

  sockaddr_in6 = packed record
    sin6_family: sa_family_t;
    sin6_port: cuint16;
    sin6_flowinfo: cuint32;
    sin6_addr: in6_addr;
    sin6_scope_id: cuint32;
  end;
  TInetSockAddr6 = sockaddr_in6;
  TSockAddr6 = sockaddr_in6;
  psockaddr_in6 = ^sockaddr_in6;
  PInetSockAddr6 = psockaddr_in6;
  PSockAddr6 = psockaddr_in6;

  sockaddr = packed record
    case Byte of
      0: (sa_family: sa_family_t; sa_data: packed array[0..13] of Byte);
      1: (sin_family: sa_family_t; sin_port: cushort; sin_addr: in_addr; sin_zero: packed array[0..7] of Byte);
  end;
  TSockAddr = sockaddr;
  PSockAddr = ^sockaddr;

  sockaddr_un = packed record
    sun_family: sa_family_t;
    sun_path: array[0..107] of Char;
  end;
  psockaddr_un = ^sockaddr_un;

  TUnixSockAddr = packed record
    family: sa_family_t;
    path: array[0..107] of Char;
  end;

  linger = packed record
    l_onoff, l_linger: cint;
  end;
  TLinger = linger;
  PLinger = ^linger;

const
  NoAddress: in_addr = (s_addr: 0);
  NoNet: in_addr = (s_addr: 0);
  NoAddress6: in6_addr = (u6_addr32: (0, 0, 0, 0));
  NoNet6: in6_addr = (u6_addr32: (0, 0, 0, 0));

{ Of this thread's last call of this unit that failed. }
function SocketError: cint;
function FpSocket(Family, Kind, Protocol: cint): cint;
function FpSocketPair(Family, Kind, Protocol: cint; Ends: pcint): cint;
function FpBind(Socket: cint; Address: PSockAddr; Size: TSockLen): cint;
function FpListen(Socket, Backlog: cint): cint;
function FpAccept(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
function FpConnect(Socket: cint; Address: PSockAddr; Size: TSockLen): cint;
function FpGetSockName(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
function FpGetPeerName(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
function FpGetSockOpt(Socket, Level, Option: cint; Value: Pointer; Size: PSockLen): cint;
function FpSetSockOpt(Socket, Level, Option: cint; Value: Pointer; Size: TSockLen): cint;
function FpSend(Socket: cint; Data: Pointer; Count: size_t; Flags: cint): ssize_t;
function FpSendTo(Socket: cint; Data: Pointer; Count: size_t; Flags: cint; Address: PSockAddr; Size: TSockLen): ssize_t;
function FpRecv(Socket: cint; Data: Pointer; Count: size_t; Flags: cint): ssize_t;
function FpRecvFrom(Socket: cint; Data: Pointer; Count: size_t; Flags: cint; Address: PSockAddr; Size: PSockLen): ssize_t;
function FpShutdown(Socket, How: cint): cint;
function CloseSocket(Socket: LongInt): LongInt;

function htonl(Host: Cardinal): Cardinal; inline;
function ntohl(Net: Cardinal): Cardinal; inline;
function htons(Host: Word): Word; inline;
function ntohs(Net: Word): Word; inline;
function HostToNet(Host: in_addr): in_addr;
function NetToHost(Net: in_addr): in_addr;
function HostToNet(Host: LongInt): LongInt;
function NetToHost(Net: LongInt): LongInt;
function ShortHostToNet(Host: Word): Word;
function ShortNetToHost(Net: Word): Word;

{ A host address has the CPU's byte order, and a net address the network's. Text that is no address gives zeros. }
function HostAddrToStr(Address: in_addr): AnsiString;
function NetAddrToStr(Address: in_addr): AnsiString;
function TryStrToHostAddr(const Text: AnsiString; out Address: in_addr): Boolean;
function StrToHostAddr(const Text: AnsiString): in_addr;
function StrToNetAddr(const Text: AnsiString): in_addr;
{ Both kinds of IPv6 address have the network's byte order. }
function HostAddrToStr6(Address: in6_addr): AnsiString;
function NetAddrToStr6(Address: in6_addr): AnsiString;
function TryStrToHostAddr6(const Text: AnsiString; out Address: in6_addr): Boolean;
function StrToHostAddr6(const Text: AnsiString): in6_addr;
function StrToNetAddr6(const Text: AnsiString): in6_addr;
{ Size is that of the part of Address that is used. }
procedure Str2UnixSockAddr(const Path: ShortString; var Address: TUnixSockAddr; var Size: LongInt);

implementation

{$I system_calls.inc}
{$I answer.inc}
{$I sockets/calls.inc}
{$I sockets/addresses.inc}

end.
