{ Threads share strings and a lock, have their own variables, and hand calls and exceptions to the main thread. }
{ except: wasm32 because it has no threads }

uses
  CThreads, SysUtils, Classes, SyncObjs;
type
  TWorker = class(TThread)
    procedure Report;
    procedure Execute; override;
  end;

var
  Shared: string;
  Total, Reports: Integer;
  Lock: TCriticalSection;
  Go: TSimpleEvent;

threadvar
  Own: string;

procedure TWorker.Report;
begin
  Inc(Reports, Ord(GetCurrentThreadId = MainThreadID));
end;

procedure TWorker.Execute;
var
  I: Integer;
begin
  Go.WaitFor(INFINITE);
  for I := 1 to 20000 do
  begin
    Own := Shared + IntToStr(I);
    Lock.Enter;
    Total := Total + Length(Own);
    Lock.Leave;
  end;
  Own := '';
  Synchronize(@Report);
  raise Exception.Create('done');
end;

var
  Workers: array[1..4] of TWorker;
  I: Integer;
begin
  Shared := IntToStr(12345);
  Own := 'main';
  Lock := TCriticalSection.Create;
  Go := TSimpleEvent.Create;
  for I := 1 to 4 do
    Workers[I] := TWorker.Create(False);
  WriteLn(Go.WaitFor(10), ' ', Total);
  Go.SetEvent;
  for I := 1 to 4 do
  begin
    Workers[I].WaitFor;
    Write(Exception(Workers[I].FatalException).Message, ' ');
    Workers[I].Free;
  end;
  WriteLn(Total, ' ', Reports, ' ', Own);
  Lock.Free;
  Go.Free;
end.
