{ Run-time errors, and the way out of a program. }

type
  TUnitTable = record
    Count: SizeInt;
    Units: array[0..0] of record
      Initialize, Finalize: TProcedure;
    end;
  end;

  PAddedExit = ^TAddedExit;
  TAddedExit = record
    Next: PAddedExit;
    Proc: TProcedure;
    Displaced: CodePointer;
  end;

var
  UnitTable: TUnitTable; external name 'pxx_units';
  { Only these are finalised, and each once, even when a finalization halts. }
  InitializedUnits: SizeInt;
  AddedExits: PAddedExit;

procedure InitializeUnits;
begin
  while InitializedUnits < UnitTable.Count do
  begin
    if Assigned(UnitTable.Units[InitializedUnits].Initialize) then
      UnitTable.Units[InitializedUnits].Initialize();
    Inc(InitializedUnits);
  end;
end;

procedure FinalizeUnits;
begin
  while InitializedUnits > 0 do
  begin
    Dec(InitializedUnits);
    if Assigned(UnitTable.Units[InitializedUnits].Finalize) then
      UnitTable.Units[InitializedUnits].Finalize();
  end;
end;

procedure RunExitProcedures;
var
  Current: TProcedure;
begin
  while ExitProc <> nil do
  begin
    Current := TProcedure(ExitProc);
    ExitProc := nil;
    InOutRes := 0;
    Current();
  end;
end;

procedure RunAddedExit;
var
  Added: TAddedExit;
begin
  Added := AddedExits^;
  Dispose(AddedExits);
  AddedExits := Added.Next;
  ExitProc := Added.Displaced;
  Added.Proc();
end;

procedure ReportRunError;
var
  Heading: ShortString;
begin
  InOutRes := 0;
  Heading := 'Runtime error ';
  AddNumber(Heading, ErrorCode);
  WriteLn(StdErr, Heading, ' at $', HexStr(ErrorAddr));
  WriteErrorTrace;
  WriteLn(StdErr);
end;

procedure Stop(Code: Word; Address: CodePointer); noreturn;
begin
  ErrorCode := Code;
  ErrorAddr := Address;
  Halt(Code);
end;

procedure Halt;
begin
  Halt(0);
end;

{ In a library it may run twice. }
procedure EndRunTime;
begin
  RunExitProcedures;
  FinalizeUnits;
  if ErrorAddr <> nil then
    ReportRunError;
  ErrorAddr := nil;
{$ifdef PXX_HEAP_DEBUG}
  ReportHeapCensus;
{$endif}
  FlushStandardFiles;
end;

procedure Halt(Code: LongInt);
begin
  ExitCode := Code;
  EndRunTime;
  if DWord(ExitCode) > MaxExitCode then
    OsExit(MaxExitCode);
  OsExit(ExitCode);
end;

procedure RunError;
begin
  Stop(0, PxxCallerAddress);
end;

procedure RunError(Code: Word);
begin
  Stop(Code, PxxCallerAddress);
end;

procedure Error(Kind: TRuntimeError);
begin
  HandleErrorAt(RuntimeErrorExitCodes[Kind], PxxCallerAddress);
end;

procedure HandleError(Code: LongInt);
begin
  HandleErrorAt(Code, PxxCallerAddress);
end;

procedure HandleErrorAt(Code: LongInt; Address: CodePointer);
begin
  if Assigned(ErrorProc) then
    ErrorProc(Code, Address, Get_Frame);
  Stop(Code, Address);
end;

procedure AddExitProc(Proc: TProcedure);
var
  Added: PAddedExit;
begin
  New(Added);
  Added^.Next := AddedExits;
  Added^.Proc := Proc;
  Added^.Displaced := ExitProc;
  AddedExits := Added;
  ExitProc := @RunAddedExit;
end;

function IOResult: Word;
begin
  Result := InOutRes;
  InOutRes := 0;
end;

procedure PxxCheckIo;
begin
  if InOutRes <> 0 then
    HandleErrorAt(IOResult, PxxCallerAddress);
end;

procedure SysAssert(const Message, FileName: ShortString; Line: LongInt; Address: Pointer);
begin
  if Message = '' then
    Write(StdErr, 'Assertion failed')
  else
    Write(StdErr, Message);
  WriteLn(StdErr, ' (', FileName, ', line ', Line, ').');
  WriteLn(StdErr);
  Halt(227);
end;

procedure PxxAssert(const Message, FileName: ShortString; Line: LongInt);
begin
  if not Assigned(AssertErrorProc) then
    HandleErrorAt(227, PxxCallerAddress);
  AssertErrorProc(Message, FileName, Line, Get_Frame);
end;
