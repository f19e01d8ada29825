{ Locks and events as objects. }
unit SyncObjs;

interface

uses
  SysUtils;

const
  INFINITE = Cardinal(-1);

type
  ESyncObjectException = class(Exception);
  ELockException = class(ESyncObjectException);
  ELockRecursionException = class(ESyncObjectException);
  PSecurityAttributes = Pointer;
  TEventHandle = Pointer;
  TWaitResult = (wrSignaled, wrTimeout, wrAbandoned, wrError);

  TSynchroObject = class
    procedure Acquire; virtual;
    procedure Release; virtual;
  end;

  TCriticalSection = class(TSynchroObject)
  private
    FLock: TRTLCriticalSection;
  public
    constructor Create;
    procedure Acquire; override;
    procedure Release; override;
    procedure Enter;
    procedure Leave;
    function TryEnter: Boolean;
  end;

  THandleObject = class(TSynchroObject)
  protected
    FHandle: TEventHandle;
    FLastError: Integer;
  public
    property Handle: TEventHandle read FHandle;
    property LastError: Integer read FLastError;
  end;

  TEventObject = class(THandleObject)
  private
    FManualReset: Boolean;
  public
    constructor Create(Attributes: Pointer; AManualReset, InitialState: Boolean; const Name: string);
    destructor Destroy; override;
    procedure SetEvent;
    procedure ResetEvent;
    function WaitFor(MilliSeconds: Cardinal = INFINITE): TWaitResult;
    property ManualReset: Boolean read FManualReset;
  end;
  TEvent = TEventObject;

  TSimpleEvent = class(TEventObject)
    constructor Create;
  end;

implementation

procedure TSynchroObject.Acquire;
begin
end;

procedure TSynchroObject.Release;
begin
end;

constructor TCriticalSection.Create;
begin
  InitCriticalSection(FLock);
end;

procedure TCriticalSection.Acquire;
begin
  EnterCriticalSection(FLock);
end;

procedure TCriticalSection.Release;
begin
  LeaveCriticalSection(FLock);
end;

procedure TCriticalSection.Enter;
begin
  Acquire;
end;

procedure TCriticalSection.Leave;
begin
  Release;
end;

function TCriticalSection.TryEnter: Boolean;
begin
  Result := TryEnterCriticalSection(FLock) <> 0;
end;

constructor TEventObject.Create(Attributes: Pointer; AManualReset, InitialState: Boolean; const Name: string);
begin
  FManualReset := AManualReset;
  FHandle := BasicEventCreate(Attributes, AManualReset, InitialState, Name);
end;

destructor TEventObject.Destroy;
begin
  BasicEventDestroy(FHandle);
  inherited;
end;

procedure TEventObject.SetEvent;
begin
  BasicEventSetEvent(FHandle);
end;

procedure TEventObject.ResetEvent;
begin
  BasicEventResetEvent(FHandle);
end;

function TEventObject.WaitFor(MilliSeconds: Cardinal): TWaitResult;
begin
  Result := TWaitResult(BasicEventWaitFor(MilliSeconds, FHandle));
end;

constructor TSimpleEvent.Create;
begin
  inherited Create(nil, True, False, '');
end;

end.
