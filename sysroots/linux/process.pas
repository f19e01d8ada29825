{ Child processes, with pipes to them. }
unit Process;

interface

uses
  SysUtils, Classes, Pipes;

type
  EProcess = class(Exception);
  TProcessOption = (poRunSuspended, poWaitOnExit, poUsePipes, poStderrToOutPut, poNoConsole, poNewConsole,
    poDefaultErrorMode, poNewProcessGroup, poDebugProcess, poDebugOnlyThisProcess, poDetached, poPassInput, poRunIdle);
  TProcessOptions = set of TProcessOption;
  TShowWindowOptions = (swoNone, swoHIDE, swoMaximize, swoMinimize, swoRestore, swoShow);
  TProcessString = string;

  TProcessStrings = TStrings;
  TProcessStringList = TStringList;
  TStartupOption = (suoUseShowWindow, suoUseSize, suoUsePosition, suoUseCountChars, suoUseFillAttribute);
  TStartupOptions = set of TStartupOption;
  TProcessPriority = (ppHigh, ppIdle, ppNormal, ppRealTime, ppBelowNormal, ppAboveNormal);
  TProcessForkEvent = procedure(Sender: TObject) of object;

  TProcess = class(TComponent)
  private
    FExecutable, FCurrentDirectory, FCommandLine, FConsoleTitle: string;
    FStartupOptions: TStartupOptions;
    FPriority: TProcessPriority;
    FInheritHandles: Boolean;
    FPipeBufferSize: Cardinal;
    FOnForkEvent: TProcessForkEvent;
    FParameters, FEnvironment: TStrings;
    FOptions: TProcessOptions;
    FShowWindow: TShowWindowOptions;
    FProcessID, FExitStatus: Integer;
    FIsRunning: Boolean;
    { By the child's handle. }
    FPipes: array[0..2] of TPipeStream;
    function GetInput: TOutputPipeStream;
    function GetPipe(Index: Integer): TInputPipeStream;
    function Reap(Flags: Integer): Boolean;
    function GetRunning: Boolean;
    function GetExitCode: Integer;
    procedure SetParameters(Value: TStrings);
    procedure SetEnvironment(Value: TStrings);
    { Returns the child's end. Neither end outlives an exec. }
    function OpenPipe(Index: Integer): THandle;
    function Locate: string;
    procedure ClosePipes;
    procedure SetActive(Value: Boolean);
    procedure SetCommandLine(const Value: string);
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Execute; virtual;
    function WaitOnExit: Boolean;
    function Terminate(AExitCode: Integer): Boolean; virtual;
    procedure CloseInput;
    procedure CloseOutput;
    procedure CloseStderr;
    { Runs it to its end and gathers all that it writes. Returns 0, or 1 if it could not be started. }
    function RunCommandLoop(out Written, Errors: string; out Status: Integer): Integer;
    function WaitOnExit(Milliseconds: DWord): Boolean;
    function Suspend: Integer; virtual;
    function Resume: Integer; virtual;
    property CurrentDirectory: string read FCurrentDirectory write FCurrentDirectory;
    property Environment: TStrings read FEnvironment write SetEnvironment;
    property Executable: string read FExecutable write FExecutable;
    property Parameters: TStrings read FParameters write SetParameters;
    property Options: TProcessOptions read FOptions write FOptions;
    property ShowWindow: TShowWindowOptions read FShowWindow write FShowWindow;
    property ExitCode: Integer read GetExitCode;
    property ExitStatus: Integer read FExitStatus;
    property ProcessID: Integer read FProcessID;
    property Running: Boolean read GetRunning;
    property Active: Boolean read GetRunning write SetActive;
    property Handle: Integer read FProcessID;
    property ProcessHandle: Integer read FProcessID;
    property ApplicationName: string read FExecutable write FExecutable;
    { Setting it sets Executable and Parameters. }
    property CommandLine: string read FCommandLine write SetCommandLine;
    property OnForkEvent: TProcessForkEvent read FOnForkEvent write FOnForkEvent;
    property Input: TOutputPipeStream read GetInput;
    property Output: TInputPipeStream index 1 read GetPipe;
    property Stderr: TInputPipeStream index 2 read GetPipe;
    { As in Free Pascal, these mean something on Windows only. }
    property ConsoleTitle: string read FConsoleTitle write FConsoleTitle;
    property InheritHandles: Boolean read FInheritHandles write FInheritHandles;
    property PipeBufferSize: Cardinal read FPipeBufferSize write FPipeBufferSize;
    property Priority: TProcessPriority read FPriority write FPriority;
    property StartupOptions: TStartupOptions read FStartupOptions write FStartupOptions;
  end;
  TProcessClass = class of TProcess;

{ Returns 0 if the program could be started. }
function RunCommandInDir(const Folder, Executable: string; const Arguments: array of string; out Written: string;
  out Status: Integer; Options: TProcessOptions = []): Integer;
{ Returns whether it ran and succeeded. }
function RunCommandInDir(const Folder, Executable: string; const Arguments: array of string; out Written: string;
  Options: TProcessOptions = []; Show: TShowWindowOptions = swoNone): Boolean;
function RunCommand(const Executable: string; const Arguments: array of string; out Written: string;
  Options: TProcessOptions = []; Show: TShowWindowOptions = swoNone): Boolean;
{ Splits at spaces outside quotes. A word that is wholly in quotes loses them. }
procedure CommandToList(const Command: string; Words: TStrings);
function RunCommand(const Command: string; out Written: string): Boolean;

implementation

uses
  BaseUnix;

type
  TPChars = array of PChar;

function AsPChars(const Strings: TStringArray): TPChars;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Length(Strings) + 1);
  for I := 0 to High(Strings) do
    Result[I] := PChar(Strings[I]);
end;

procedure BecomeChild(const Handles: array of THandle; const Folder, Path: string; const Arguments, Variables: TPChars);
var
  I: Integer;
begin
  for I := 0 to High(Handles) do
    FpDup2(Handles[I], I);
  if (Folder = '') or (FpChdir(Folder) = 0) then
    if Variables[0] = nil then
      FpExecv(Path, PPChar(Arguments))
    else
      FpExecve(Path, PPChar(Arguments), PPChar(Variables));
  FpExit(127);
end;

{ Reads both to their ends as they fill, so that the child never waits on the one that is not being read. }
procedure Gather(First, Second: TPipeStream; out FromFirst, FromSecond: string);
var
  Watched: array[0..1] of TPollFd;

  procedure Drain(var Pipe: TPollFd; var Gathered: string);
  var
    Chunk: string;
  begin
    if Pipe.revents = 0 then
      Exit;
    Chunk := StringOfChar(#0, 16384);
    SetLength(Chunk, FileRead(Pipe.fd, Chunk[1], Length(Chunk)));
    Gathered := Gathered + Chunk;
    if Chunk = '' then
      Pipe.fd := -1;
  end;

begin
  Watched[0].fd := First.Handle;
  Watched[1].fd := -1;
  if Second <> nil then
    Watched[1].fd := Second.Handle;
  Watched[0].events := POLLIN;
  Watched[1].events := POLLIN;
  while (Watched[0].fd >= 0) or (Watched[1].fd >= 0) do
    if FpPoll(@Watched[0], 2, -1) > 0 then
    begin
      Drain(Watched[0], FromFirst);
      Drain(Watched[1], FromSecond);
    end;
end;

function TProcess.GetInput: TOutputPipeStream;
begin
  Result := TOutputPipeStream(FPipes[StdInputHandle]);
end;

function TProcess.GetPipe(Index: Integer): TInputPipeStream;
begin
  Result := TInputPipeStream(FPipes[Index]);
end;

function TProcess.Reap(Flags: Integer): Boolean;
var
  Answer: Integer;
begin
  if FIsRunning then
    repeat
      Answer := FpWaitPid(FProcessID, FExitStatus, Flags);
      FIsRunning := Answer = 0;
    until (Answer >= 0) or (errno <> ESysEINTR);
  Result := not FIsRunning;
end;

function TProcess.GetRunning: Boolean;
begin
  Result := not Reap(WNOHANG);
end;

function TProcess.GetExitCode: Integer;
begin
  Reap(WNOHANG);
  Result := WExitStatus(FExitStatus);
end;

procedure TProcess.SetParameters(Value: TStrings);
begin
  FParameters.Assign(Value);
end;

procedure TProcess.SetEnvironment(Value: TStrings);
begin
  FEnvironment.Assign(Value);
end;

function TProcess.OpenPipe(Index: Integer): THandle;
var
  Ends: TFilDes;
begin
  if FpPipe(Ends) < 0 then
    raise EProcess.Create('Failed to create pipes');
  FpFcntl(Ends[0], F_SETFD, FD_CLOEXEC);
  FpFcntl(Ends[1], F_SETFD, FD_CLOEXEC);
  if Index = StdInputHandle then
    FPipes[Index] := TOutputPipeStream.Create(Ends[1])
  else
    FPipes[Index] := TInputPipeStream.Create(Ends[0]);
  Result := Ends[Ord(Index <> StdInputHandle)];
end;

function TProcess.Locate: string;
begin
  Result := FExecutable;
  if Pos(PathDelim, Result) = 0 then
    Result := FileSearch(Result, GetEnvironmentVariable('PATH') + PathSep + '.', False);
  if not FileExists(Result) then
    raise EProcess.CreateFmt('Executable not found: "%s"', [FExecutable]);
  Result := ExpandFileName(Result);
end;

procedure TProcess.ClosePipes;
begin
  CloseInput;
  CloseOutput;
  CloseStderr;
end;

constructor TProcess.Create(AOwner: TComponent);
begin
  inherited;
  FParameters := TStringList.Create;
  FEnvironment := TStringList.Create;
end;

destructor TProcess.Destroy;
begin
  ClosePipes;
  FParameters.Free;
  FEnvironment.Free;
  inherited;
end;

procedure TProcess.Execute;
var
  ChildEnds: array[0..2] of THandle;
  Words, Variables: TStringArray;
  Arguments, Surroundings: TPChars;
  I: Integer;
begin
  Words := FParameters.ToStringArray;
  Insert(Locate, Words, 0);
  Variables := FEnvironment.ToStringArray;
  { The child must not allocate: another thread may hold the heap's lock at the fork. }
  Arguments := AsPChars(Words);
  Surroundings := AsPChars(Variables);
  ClosePipes;
  for I := 0 to 2 do
    if (I = StdErrorHandle) and (poStderrToOutPut in FOptions) then
      ChildEnds[I] := ChildEnds[StdOutputHandle]
    else if (poUsePipes in FOptions) and not ((I = StdInputHandle) and (poPassInput in FOptions)) then
      ChildEnds[I] := OpenPipe(I)
    else
      ChildEnds[I] := I;
  FProcessID := FpFork;
  if FProcessID = 0 then
  begin
    if Assigned(FOnForkEvent) then
      FOnForkEvent(Self);
    if poRunSuspended in FOptions then
      FpKill(FpGetPid, SIGSTOP);
    BecomeChild(ChildEnds, FCurrentDirectory, Words[0], Arguments, Surroundings);
  end;
  for I := 0 to 2 do
    if FPipes[I] <> nil then
      FileClose(ChildEnds[I]);
  if FProcessID < 0 then
    raise EProcess.Create('Failed to Fork process');
  FIsRunning := True;
  if poWaitOnExit in FOptions then
    WaitOnExit;
end;

function TProcess.WaitOnExit: Boolean;
begin
  Result := Reap(0);
end;

function TProcess.Terminate(AExitCode: Integer): Boolean;
begin
  Result := Running and (FpKill(FProcessID, SIGTERM) = 0) and WaitOnExit;
end;

procedure TProcess.CloseInput;
begin
  FreeAndNil(FPipes[StdInputHandle]);
end;

procedure TProcess.CloseOutput;
begin
  FreeAndNil(FPipes[StdOutputHandle]);
end;

procedure TProcess.CloseStderr;
begin
  FreeAndNil(FPipes[StdErrorHandle]);
end;

function TProcess.RunCommandLoop(out Written, Errors: string; out Status: Integer): Integer;
begin
  FOptions := FOptions + [poUsePipes] - [poWaitOnExit];
  try
    Execute;
  except
    on EProcess do
      Exit(1);
  end;
  CloseInput;
  Gather(Output, Stderr, Written, Errors);
  WaitOnExit;
  Status := FExitStatus;
  Result := 0;
end;

function RunCommandInDir(const Folder, Executable: string; const Arguments: array of string; out Written: string;
  out Status: Integer; Options: TProcessOptions): Integer;
var
  Child: TProcess;
  Errors: string;
begin
  Child := TProcess.Create(nil);
  try
    Child.CurrentDirectory := Folder;
    Child.Executable := Executable;
    Child.Parameters.AddStrings(Arguments);
    Child.Options := Options;
    Result := Child.RunCommandLoop(Written, Errors, Status);
  finally
    Child.Free;
  end;
end;

function RunCommandInDir(const Folder, Executable: string; const Arguments: array of string; out Written: string;
  Options: TProcessOptions; Show: TShowWindowOptions): Boolean;
var
  Status: Integer;
begin
  Result := (RunCommandInDir(Folder, Executable, Arguments, Written, Status, Options) = 0) and (Status = 0);
end;

function RunCommand(const Executable: string; const Arguments: array of string; out Written: string;
  Options: TProcessOptions; Show: TShowWindowOptions): Boolean;
begin
  Result := RunCommandInDir('', Executable, Arguments, Written, Options);
end;

procedure TProcess.SetActive(Value: Boolean);
begin
  if not Value then
    Terminate(0)
  else if not Running then
    Execute;
end;

procedure TProcess.SetCommandLine(const Value: string);
begin
  FCommandLine := Value;
  FParameters.Clear;
  CommandToList(Value, FParameters);
  if FParameters.Count = 0 then
    Exit;
  FExecutable := FParameters[0];
  FParameters.Delete(0);
end;

function TProcess.WaitOnExit(Milliseconds: DWord): Boolean;
var
  Deadline: QWord;
begin
  Deadline := GetTickCount64 + Milliseconds;
  while Running and (GetTickCount64 < Deadline) do
    Sleep(1);
  Result := not Running;
end;

function TProcess.Suspend: Integer;
begin
  Result := Ord(FpKill(FProcessID, SIGSTOP) = 0);
end;

function TProcess.Resume: Integer;
begin
  Result := Ord(FpKill(FProcessID, SIGCONT) <> 0);
end;

procedure CommandToList(const Command: string; Words: TStrings);
var
  Quote, C: Char;
  Current: string;
begin
  Quote := #0;
  Current := '';
  for C in Command + #0 do
    if (C = #0) or (Quote = #0) and (C <= ' ') then
    begin
      if (Length(Current) > 1) and (Current[1] in ['"', '''']) and Current.EndsWith(Current[1]) then
        Words.Add(Copy(Current, 2, Length(Current) - 2))
      else if Current <> '' then
        Words.Add(Current);
      Current := '';
    end
    else
    begin
      Current := Current + C;
      if C = Quote then
        Quote := #0
      else if (Quote = #0) and (C in ['"', '''']) then
        Quote := C;
    end;
end;

function RunCommand(const Command: string; out Written: string): Boolean;
var
  Words: TStringList;
begin
  Words := TStringList.Create;
  try
    CommandToList(Command, Words);
    Result := RunCommand(Words[0], Copy(Words.ToStringArray, 1), Written);
  finally
    Words.Free;
  end;
end;

end.
