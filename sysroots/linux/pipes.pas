{ The two ends of a pipe, as streams. }
unit Pipes;

interface

uses
  SysUtils, Classes;

type
  EPipeError = class(EStreamError);
  EPipeSeek = class(EPipeError);
  EPipeCreation = class(EPipeError);

  TPipeStream = class(THandleStream)
  public
    destructor Destroy; override;
  end;

  TOutputPipeStream = class(TPipeStream)
  public
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
  end;

  TInputPipeStream = class(TPipeStream)
  private
    FPosition: Int64;
    function CountAvailable: DWord;
  protected
    function GetPosition: Int64; override;
  public
    function Read(var Buffer; Count: LongInt): LongInt; override;
    { Only forwards, by reading. }
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    property NumBytesAvailable: DWord read CountAvailable;
  end;
function CreatePipeHandles(var Reading, Writing: THandle; BufferSize: Cardinal = 1024): Boolean;
procedure CreatePipeStreams(var Reading: TInputPipeStream; var Writing: TOutputPipeStream);

implementation

uses
  BaseUnix;

destructor TPipeStream.Destroy;
begin
  FileClose(Handle);
  inherited;
end;

function TInputPipeStream.CountAvailable: DWord;
const
  CountUnread = {$ifdef CPUXTENSA} $8004667F {$else} $541B {$endif};
begin
  Result := 0;
  FpIOCtl(Handle, CountUnread, @Result);
end;

function TInputPipeStream.GetPosition: Int64;
begin
  Result := FPosition;
end;

function TOutputPipeStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  raise EPipeSeek.Create('Cannot seek on pipes');
end;

function TInputPipeStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := inherited Read(Buffer, Count);
  Inc(FPosition, Result);
end;

function TInputPipeStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  FakeSeekForward(Offset, Origin, FPosition);
  Result := FPosition;
end;

function CreatePipeHandles(var Reading, Writing: THandle; BufferSize: Cardinal): Boolean;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends) = 0;
  Reading := Ends[0];
  Writing := Ends[1];
end;

procedure CreatePipeStreams(var Reading: TInputPipeStream; var Writing: TOutputPipeStream);
var
  First, Second: THandle;
begin
  if not CreatePipeHandles(First, Second) then
    raise EPipeCreation.Create('Failed to create pipe.');
  Reading := TInputPipeStream.Create(First);
  Writing := TOutputPipeStream.Create(Second);
end;

end.
