{ QEMU's board `virt`, and the ESP32-C3. }

const
  VirtUart = $10000000;
  VirtUartStatus = VirtUart + 5;

{ Its registers are bytes, and a wider access would have an effect on their neighbours too. }
procedure AwaitVirtUart(Flag: Byte);
begin
  repeat
    ReadWriteBarrier;
  until PByte(VirtUartStatus)^ and Flag <> 0;
end;

procedure WriteToVirtUart(Characters: PChar; Count: SizeInt);
const
  HasRoom = $20;
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
  begin
    AwaitVirtUart(HasRoom);
    PChar(VirtUart)^ := Characters[I];
  end;
end;

function ReadFromVirtUart(Characters: PChar; Room: SizeInt): SizeInt;
const
  HasData = 1;
begin
  AwaitVirtUart(HasData);
  Characters^ := PChar(VirtUart)^;
  Result := 1;
end;

procedure StopVirt(Status: LongInt);
const
  Finisher = $100000;
  WithStatus = $3333;
begin
  WriteRegister(Finisher, Status shl 16 or WithStatus);
end;

procedure SetUpVirt; public name 'pxx_setup_qemu';
begin
  ConsoleWriter := @WriteToVirtUart;
  ConsoleReader := @ReadFromVirtUart;
  HaltHandler := @StopVirt;
end;

const
  RtcWatchdog = $60008090;
  RtcWatchdogLock = $600080A8;
  SuperWatchdog = $600080AC;
  SuperWatchdogLock = $600080B0;

{$I esp32.inc}
