{ Counted interfaces, and the classes that implement their counting. }

const
  S_OK = HResult(0);
  S_FALSE = HResult(1);
  E_NOTIMPL = HResult($80004001);
  E_NOINTERFACE = HResult($80004002);
  E_UNEXPECTED = HResult($8000FFFF);
  { Asking an instance for this yields the instance itself, uncounted. }
  IObjectInstance: TGuid = (Data1: $D91C9AF4; Data2: $3C93; Data3: $420F;
    Data4: ($A3, $03, $BF, $5B, $A8, $2B, $FD, $23));

type
  IUnknown = interface
    ['{00000000-0000-0000-C000-000000000046}']
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  end;
  IInterface = IUnknown;
  PUnknown = ^IUnknown;
  PPUnknown = ^PUnknown;
  PInterface = PUnknown;

{$push}{$M+}
  IInvokable = interface(IInterface)
  end;
{$pop}

  IEnumerator = interface(IInterface)
    function GetCurrent: TObject;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: TObject read GetCurrent;
  end;

  IEnumerable = interface(IInterface)
    function GetEnumerator: IEnumerator;
  end;

  IDispatch = interface(IUnknown)
    ['{00020400-0000-0000-C000-000000000046}']
    function GetTypeInfoCount(out Count: LongInt): HResult; stdcall;
    function GetTypeInfo(Index, LocaleID: LongInt; out Info): HResult; stdcall;
    function GetIDsOfNames(const IID: TGuid; Names: Pointer; NameCount, LocaleID: LongInt; DispIDs: Pointer): HResult;
      stdcall;
    function Invoke(DispID: LongInt; const IID: TGuid; LocaleID: LongInt; Flags: Word; var Params;
      VarResult, ExcepInfo, ArgErr: Pointer): HResult; stdcall;
  end;
  PDispatch = ^IDispatch;
  PPDispatch = ^PDispatch;

  TInterfacedObject = class(TObject, IUnknown)
  protected
    FRefCount: LongInt;
    { Not zero once the last reference has gone, so that one made by the destructor destroys nothing. }
    FDestroyCount: LongInt;
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    class function NewInstance: TObject; override;
    property RefCount: LongInt read FRefCount;
  end;
  TInterfacedClass = class of TInterfacedObject;

  { Leaves counting and queries to its controller. }
  TAggregatedObject = class(TObject)
  private
    FController: Pointer;
    function GetController: IUnknown;
  protected
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    constructor Create(const AController: IUnknown);
    property Controller: IUnknown read GetController;
  end;

  { Leaves counting to its controller, and answers queries itself. }
  TContainedObject = class(TAggregatedObject, IInterface)
  protected
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; virtual; cdecl;
  end;
