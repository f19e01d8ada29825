{ Objects that can be assigned and that publish properties, and the register of their classes. }

type
  {$push}{$M+}
  TPersistent = class
  protected
    procedure AssignTo(Target: TPersistent); virtual;
    function GetOwner: TPersistent; virtual;
  public
    procedure Assign(Source: TPersistent); virtual;
    function GetNamePath: string; virtual;
  end;
  {$pop}
  TPersistentClass = class of TPersistent;

  { It is not counted: its owner frees it. }
  TInterfacedPersistent = class(TPersistent, IInterface)
  protected
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    function QueryInterface(constref IID: TGuid; out Obj): HResult; virtual; cdecl;
  end;

procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: string);
procedure RegisterClass(AClass: TPersistentClass);
procedure RegisterClasses(const AClasses: array of TPersistentClass);
procedure UnRegisterClass(AClass: TPersistentClass);
function GetClass(const Name: string): TPersistentClass;
function FindClass(const Name: string): TPersistentClass;
