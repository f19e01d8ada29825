{ The ESP32-C3 and ESP32-S3. The console is UART0, as the boot ROM has set it up. The includer says where the
  registers of the RTC's watchdogs are. }

const
  UartQueue = $60000000;
  UartStatus = $6000001C;

procedure WriteToUart0(Characters: PChar; Count: SizeInt);
const
  NearlyFull = 120;
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
  begin
    repeat
    until ReadRegister(UartStatus) shr 16 and $3FF < NearlyFull;
    WriteRegister(UartQueue, Ord(Characters[I]));
  end;
end;

function ReadFromUart0(Characters: PChar; Room: SizeInt): SizeInt;
begin
  repeat
  until ReadRegister(UartStatus) and $3FF > 0;
  Characters^ := Chr(Byte(ReadRegister(UartQueue)));
  Result := 1;
end;

procedure WriteProtected(Lock: PtrUInt; Key: DWord; Address: PtrUInt; Value: DWord);
begin
  WriteRegister(Lock, Key);
  WriteRegister(Address, Value);
  WriteRegister(Lock, 0);
end;

{ The boot ROM leaves three watchdogs running. }
procedure SetUpEsp32; public name 'pxx_setup_esp32';
const
  WatchdogKey = $50D83AA1;
  SuperWatchdogKey = $8F1D312A;
  FeedsItself = $80000000;
  TimerWatchdog = $6001F048;
  TimerWatchdogLock = $6001F064;
begin
  WriteProtected(TimerWatchdogLock, WatchdogKey, TimerWatchdog, 0);
  WriteProtected(RtcWatchdogLock, WatchdogKey, RtcWatchdog, 0);
  WriteProtected(SuperWatchdogLock, SuperWatchdogKey, SuperWatchdog, ReadRegister(SuperWatchdog) or FeedsItself);
  DefaultTextLineBreakStyle := tlbsCRLF;
  ConsoleWriter := @WriteToUart0;
  ConsoleReader := @ReadFromUart0;
end;
