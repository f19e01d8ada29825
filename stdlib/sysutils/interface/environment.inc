{ The process: its environment, its folders, its clock and its children. }

type
  TExecuteFlags = set of (ExecInheritsHandles);
  TGetAppNameEvent = function: string;

const
  ConfigExtension: string = '.cfg';
  SysConfigDir: string = '/etc';
  SwitchChars = ['-'];

var
  OnGetApplicationName, OnGetVendorName: TGetAppNameEvent;
  OnGetTempDir: function(Global: Boolean): string;
  OnGetTempFile: function(const Folder, Prefix: string): string;
  OnBeep: procedure;

function GetLastOSError: Integer;
function SysErrorMessage(Code: Integer): string;
function GetEnvironmentVariable(const Name: string): string;
function GetEnvironmentVariableCount: Integer;
function GetEnvironmentString(Index: Integer): string;
procedure Sleep(MilliSeconds: Cardinal);
function GetTickCount64: QWord;
function GetTickCount: LongWord;
procedure Beep;
{ Waits for the program, and returns its exit status. }
function ExecuteProcess(const Path: RawByteString; const Arguments: array of RawByteString;
  Flags: TExecuteFlags = []): Integer;
{ Blanks separate the arguments, except inside double quotes. }
function ExecuteProcess(const Path, CommandLine: RawByteString; Flags: TExecuteFlags = []): Integer;
function FindCmdLineSwitch(const Switch: string; const Chars: TSysCharSet; IgnoreCase: Boolean): Boolean;
function FindCmdLineSwitch(const Switch: string; IgnoreCase: Boolean = False): Boolean;
function ApplicationName: string;
function VendorName: string;
function GetTempDir(Global: Boolean = False): string;
function GetUserDir: string;
function GetTempFileName(const Folder: string = ''; const Prefix: string = ''): string;
function GetAppConfigDir(Global: Boolean): string;
function GetAppConfigFile(Global: Boolean; InSubfolder: Boolean = False): string;
