{ QEMU's board `sim`, and the ESP32-S3. }

const
  SimulatorExit = 1;
  SimulatorRead = 3;
  SimulatorWrite = 4;

function Simulator(Call, A: PtrInt; B: Pointer = nil; C: PtrInt = 0): PtrInt; external name 'pxx_simulator_call';

procedure WriteToSimulator(Characters: PChar; Count: SizeInt);
begin
  Simulator(SimulatorWrite, StdOutputHandle, Characters, Count);
end;

function ReadFromSimulator(Characters: PChar; Room: SizeInt): SizeInt;
begin
  Result := Simulator(SimulatorRead, StdInputHandle, Characters, Room);
  if Result < 0 then
    Result := 0;
end;

procedure StopSimulator(Status: LongInt);
begin
  Simulator(SimulatorExit, Status);
end;

procedure SetUpSimulator; public name 'pxx_setup_qemu';
begin
  ConsoleWriter := @WriteToSimulator;
  ConsoleReader := @ReadFromSimulator;
  HaltHandler := @StopSimulator;
end;

const
  RtcWatchdog = $60008098;
  RtcWatchdogLock = $600080B0;
  SuperWatchdog = $600080B4;
  SuperWatchdogLock = $600080B8;

{$I esp32.inc}
