{ The frame of an application: its main loop, and its options, which are `-s value` or `--long=value`. }
unit CustApp;

interface

uses
  SysUtils, Classes;

type
  TEventLogTypes = set of TEventType;
  TExceptionEvent = procedure(Sender: TObject; E: Exception) of object;

  TCustomApplication = class(TComponent)
  private
    FTitle, FHelpFile: string;
    FEventLogFilter: TEventLogTypes;
    FTerminated, FStopOnException, FCaseSensitiveOptions: Boolean;
    FOptionChar: Char;
    FExceptionExitCode: Integer;
    FOnException: TExceptionEvent;
    function GetExeName: string;
    function GetLocation: string;
    function GetEnvironmentVar(const VariableName: string): string;
    function Folded(const S: string): string;
    function IsOption(Index: Integer): Boolean;
    function IsLong(Index: Integer): Boolean;
    function NameAt(Index: Integer): string;
    function HasValueAt(Index: Integer): Boolean;
    function ValueAt(Index: Integer): string;
    { How many colons follow the option in the lists: 1 if it needs a value, 2 if it may have one. -1 if unknown. }
    function ColonsOf(Index: Integer; const Short: string; const Long: array of string): Integer;
  protected
    procedure DoRun; virtual;
    procedure DoLog(EventType: TEventType; const Msg: string); virtual;
    procedure SetTitle(const Value: string); virtual;
    function GetParams(Index: Integer): string; virtual;
    function GetParamCount: Integer; virtual;
    function GetConsoleApplication: Boolean; virtual;
  public
    constructor Create(AOwner: TComponent); override;
    procedure Initialize; virtual;
    procedure Run;
    procedure Terminate; virtual; overload;
    procedure Terminate(AExitCode: Integer); virtual; overload;
    procedure HandleException(Sender: TObject); virtual;
    procedure ShowException(E: Exception); virtual;
    procedure Log(EventType: TEventType; const Msg: string);
    { The last place of the option at or before StartAt, or -1. }
    function FindOptionIndex(const Option: string; var LongOption: Boolean; StartAt: Integer = -1): Integer;
    function HasOption(const Option: string): Boolean;
    function HasOption(const Short: Char; const Long: string): Boolean;
    function GetOptionValue(const Option: string): string;
    function GetOptionValue(const Short: Char; const Long: string): string;
    { The last first. }
    function GetOptionValues(const Short: Char; const Long: string): TStringArray;
    { Returns what is wrong, or nothing. Options and NonOptions may be nil. }
    function CheckOptions(const Short: string; const Long: array of string; Options: TStrings = nil;
      NonOptions: TStrings = nil; AllErrors: Boolean = False): string;
    function CheckOptions(const Short: string; const Long: TStrings; Options: TStrings = nil;
      NonOptions: TStrings = nil; AllErrors: Boolean = False): string;
    function CheckOptions(const Short, Long: string; AllErrors: Boolean = False): string;
    function GetNonOptions(const Short: string; const Long: array of string): TStringArray;
    function CheckOptions(const Short: string; const Long: array of string; AllErrors: Boolean): string;
    function CheckOptions(const Short: string; const Long: TStrings; AllErrors: Boolean): string;
    procedure GetNonOptions(const Short: string; const Long: array of string; NonOptions: TStrings);
    procedure Log(EventType: TEventType; const Pattern: string; const Args: array of const);
    procedure GetEnvironmentList(List: TStrings; NamesOnly: Boolean = False);
    property CaseSensitiveOptions: Boolean read FCaseSensitiveOptions write FCaseSensitiveOptions;
    property EnvironmentVariable[const VariableName: string]: string read GetEnvironmentVar;
    property ExceptionExitCode: Integer read FExceptionExitCode write FExceptionExitCode;
    property ConsoleApplication: Boolean read GetConsoleApplication;
    { The kinds of event that are logged. If it is empty, all are. }
    property EventLogFilter: TEventLogTypes read FEventLogFilter write FEventLogFilter;
    property HelpFile: string read FHelpFile write FHelpFile;
    property ExeName: string read GetExeName;
    property Location: string read GetLocation;
    property OptionChar: Char read FOptionChar write FOptionChar;
    property ParamCount: Integer read GetParamCount;
    property Params[Index: Integer]: string read GetParams;
    property StopOnException: Boolean read FStopOnException write FStopOnException;
    property Terminated: Boolean read FTerminated;
    property Title: string read FTitle write SetTitle;
    property OnException: TExceptionEvent read FOnException write FOnException;
  end;

var
  CustomApplication: TCustomApplication;

implementation

function TCustomApplication.GetExeName: string;
begin
  Result := ParamStr(0);
end;

function TCustomApplication.GetLocation: string;
begin
  Result := ExtractFilePath(ExeName);
end;

function TCustomApplication.GetEnvironmentVar(const VariableName: string): string;
begin
  Result := GetEnvironmentVariable(VariableName);
end;

function TCustomApplication.Folded(const S: string): string;
begin
  Result := BoolToStr(FCaseSensitiveOptions, S, LowerCase(S));
end;

function TCustomApplication.IsOption(Index: Integer): Boolean;
begin
  Result := (Length(Params[Index]) > 1) and (Params[Index][1] = FOptionChar);
end;

function TCustomApplication.IsLong(Index: Integer): Boolean;
begin
  Result := IsOption(Index) and (Params[Index][2] = FOptionChar);
end;

function TCustomApplication.NameAt(Index: Integer): string;
begin
  Result := Copy(Params[Index], 2 + Ord(IsLong(Index)), MaxInt);
  if IsLong(Index) then
    Result := Result.Split(['='])[0];
end;

function TCustomApplication.HasValueAt(Index: Integer): Boolean;
begin
  if IsLong(Index) then
    Exit(Pos('=', Params[Index]) > 0);
  Result := (Index < ParamCount) and not IsOption(Index + 1);
end;

function TCustomApplication.ValueAt(Index: Integer): string;
begin
  if (Index < 0) or not HasValueAt(Index) then
    Result := ''
  else if IsLong(Index) then
    Result := Copy(Params[Index], Pos('=', Params[Index]) + 1, MaxInt)
  else
    Result := Params[Index + 1];
end;

function TCustomApplication.ColonsOf(Index: Integer; const Short: string; const Long: array of string): Integer;
var
  Wanted, Known: string;
  At: SizeInt;
begin
  Wanted := Folded(NameAt(Index));
  Result := -1;
  At := Pos(Wanted[Length(Wanted)], Folded(Short));
  if IsLong(Index) then
  begin
    for Known in Long do
      if Folded(Known.TrimRight([':'])) = Wanted then
        Result := Known.CountChar(':');
  end
  else if (At > 0) and (Wanted.TrimLeft(Folded(Short).Replace(':', '').ToCharArray) = '') then
    Result := Ord(Copy(Short, At + 1, 1) = ':') + Ord(Copy(Short, At + 1, 2) = '::');
end;

procedure TCustomApplication.DoRun;
begin
end;

procedure TCustomApplication.DoLog(EventType: TEventType; const Msg: string);
begin
end;

procedure TCustomApplication.SetTitle(const Value: string);
begin
  FTitle := Value;
end;

function TCustomApplication.GetParams(Index: Integer): string;
begin
  Result := ParamStr(Index);
end;

function TCustomApplication.GetParamCount: Integer;
begin
  Result := System.ParamCount;
end;

constructor TCustomApplication.Create(AOwner: TComponent);
begin
  inherited;
  FOptionChar := '-';
  FCaseSensitiveOptions := True;
end;

procedure TCustomApplication.Initialize;
begin
  FTerminated := False;
end;

procedure TCustomApplication.Run;
begin
  repeat
    try
      DoRun;
    except
      HandleException(Self);
    end;
  until FTerminated;
end;

procedure TCustomApplication.Terminate;
begin
  Terminate(ExitCode);
end;

procedure TCustomApplication.Terminate(AExitCode: Integer);
begin
  FTerminated := True;
  ExitCode := AExitCode;
end;

procedure TCustomApplication.HandleException(Sender: TObject);
begin
  if not (ExceptObject is Exception) then
    SysUtils.ShowException(ExceptObject, ExceptAddr)
  else if Assigned(FOnException) then
    FOnException(Sender, Exception(ExceptObject))
  else
    ShowException(Exception(ExceptObject));
  if FStopOnException then
    Terminate(FExceptionExitCode);
end;

procedure TCustomApplication.ShowException(E: Exception);
begin
  SysUtils.ShowException(E, ExceptAddr);
end;

procedure TCustomApplication.Log(EventType: TEventType; const Msg: string);
begin
  if (FEventLogFilter = []) or (EventType in FEventLogFilter) then
    DoLog(EventType, Msg);
end;

function TCustomApplication.FindOptionIndex(const Option: string; var LongOption: Boolean; StartAt: Integer): Integer;
begin
  if StartAt = -1 then
    StartAt := ParamCount;
  for Result := StartAt downto 1 do
    if IsOption(Result) and (Folded(NameAt(Result)) = Folded(Option)) then
    begin
      LongOption := IsLong(Result);
      Exit;
    end;
  Result := -1;
end;

function TCustomApplication.HasOption(const Option: string): Boolean;
begin
  Result := FindOptionIndex(Option, Result) > 0;
end;

function TCustomApplication.HasOption(const Short: Char; const Long: string): Boolean;
begin
  Result := HasOption(Short) or HasOption(Long);
end;

function TCustomApplication.GetOptionValue(const Option: string): string;
var
  Unused: Boolean;
begin
  Result := ValueAt(FindOptionIndex(Option, Unused));
end;

function TCustomApplication.GetOptionValue(const Short: Char; const Long: string): string;
begin
  Result := GetOptionValue(BoolToStr(HasOption(Short), Short, Long));
end;

function TCustomApplication.GetOptionValues(const Short: Char; const Long: string): TStringArray;
var
  I: Integer;
begin
  Result := nil;
  for I := 1 to ParamCount do
    if IsOption(I) and ((NameAt(I) = Short) or (NameAt(I) = Long)) then
      Insert(ValueAt(I), Result, 0);
end;

function TCustomApplication.CheckOptions(const Short: string; const Long: array of string; Options: TStrings;
  NonOptions: TStrings; AllErrors: Boolean): string;
var
  I, Colons: Integer;

  procedure Complain(const Pattern: string);
  begin
    Result := Result + BoolToStr(Result = '', '', LineEnding) + Format(Pattern, [I, NameAt(I)]);
  end;

begin
  Result := '';
  I := 1;
  while (I <= ParamCount) and (AllErrors or (Result = '')) do
  begin
    if IsOption(I) then
    begin
      Colons := ColonsOf(I, Short, Long);
      if Colons < 0 then
        Complain('Invalid option at position %d: "%s"');
      if (Colons = 1) and not HasValueAt(I) then
        Complain('Option at position %d needs an argument : %s');
      if (Colons = 0) and IsLong(I) and HasValueAt(I) then
        Complain('Option at position %d does not allow an argument: %s');
      if (Colons > 0) and HasValueAt(I) and (Options <> nil) then
        Options.AddPair(NameAt(I), ValueAt(I));
      Inc(I, Ord((Colons > 0) and HasValueAt(I) and not IsLong(I)));
    end
    else if NonOptions <> nil then
      NonOptions.Add(Params[I]);
    Inc(I);
  end;
end;

function TCustomApplication.CheckOptions(const Short: string; const Long: TStrings; Options: TStrings;
  NonOptions: TStrings; AllErrors: Boolean): string;
begin
  Result := CheckOptions(Short, Long.ToStringArray, Options, NonOptions, AllErrors);
end;

function TCustomApplication.CheckOptions(const Short, Long: string; AllErrors: Boolean): string;
begin
  Result := CheckOptions(Short, Long.Split([' ']), AllErrors);
end;

function TCustomApplication.GetNonOptions(const Short: string; const Long: array of string): TStringArray;
var
  Found: TStringList;
begin
  Found := TStringList.Create;
  CheckOptions(Short, Long, nil, Found);
  Result := Found.ToStringArray;
  Found.Free;
end;

function TCustomApplication.GetConsoleApplication: Boolean;
begin
  Result := IsConsole;
end;

function TCustomApplication.CheckOptions(const Short: string; const Long: array of string; AllErrors: Boolean): string;
begin
  Result := CheckOptions(Short, Long, nil, nil, AllErrors);
end;

function TCustomApplication.CheckOptions(const Short: string; const Long: TStrings; AllErrors: Boolean): string;
begin
  Result := CheckOptions(Short, Long, nil, nil, AllErrors);
end;

procedure TCustomApplication.GetNonOptions(const Short: string; const Long: array of string; NonOptions: TStrings);
begin
  NonOptions.AddStrings(GetNonOptions(Short, Long));
end;

procedure TCustomApplication.Log(EventType: TEventType; const Pattern: string; const Args: array of const);
begin
  Log(EventType, Format(Pattern, Args));
end;

procedure TCustomApplication.GetEnvironmentList(List: TStrings; NamesOnly: Boolean);
var
  I: Integer;
begin
  List.Clear;
  for I := 1 to GetEnvironmentVariableCount do
    List.Add(BoolToStr(NamesOnly, GetEnvironmentString(I).Split(['='])[0], GetEnvironmentString(I)));
end;

end.
