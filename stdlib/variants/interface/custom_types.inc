{ Kinds of Variant that a program defines, by making one instance of a class that handles them. }

const
  CFirstUserType = $10F;
  CMaxVarType = varTypeMask;

type
  TVarCompareResult = (crLessThan, crEqual, crGreaterThan);
  TVarDataArray = array of TVarData;

  TCustomVariantType = class
  private
    FVarType: TVarType;
  protected
    function LeftPromotion(const V: TVarData; const Op: TVarOp; out Needed: TVarType): Boolean; virtual;
    function RightPromotion(const V: TVarData; const Op: TVarOp; out Needed: TVarType): Boolean; virtual;
    procedure SimplisticClear(var V: TVarData);
    procedure SimplisticCopy(var Target: TVarData; const Source: TVarData; const Indirect: Boolean = False);
    procedure RaiseInvalidOp;
    procedure RaiseCastError;
    procedure RaiseDispError;
    procedure VarDataInit(var V: TVarData);
    procedure VarDataClear(var V: TVarData);
    procedure VarDataCopy(var Target: TVarData; const Source: TVarData);
    procedure VarDataCopyNoInd(var Target: TVarData; const Source: TVarData);
    procedure VarDataCast(var Target: TVarData; const Source: TVarData);
    procedure VarDataCastTo(var Target: TVarData; const Source: TVarData; const Kind: TVarType);
    procedure VarDataCastTo(var V: TVarData; const Kind: TVarType);
    procedure VarDataCastToOleStr(var V: TVarData);
    procedure VarDataFromStr(var V: TVarData; const Value: string);
    procedure VarDataFromOleStr(var V: TVarData; const Value: WideString);
    function VarDataToStr(const V: TVarData): string;
    function VarDataIsByRef(const V: TVarData): Boolean;
    function VarDataIsArray(const V: TVarData): Boolean;
    function VarDataIsOrdinal(const V: TVarData): Boolean;
    function VarDataIsFloat(const V: TVarData): Boolean;
    function VarDataIsNumeric(const V: TVarData): Boolean;
    function VarDataIsStr(const V: TVarData): Boolean;
  public
    constructor Create;
    constructor Create(Wanted: TVarType);
    destructor Destroy; override;
    procedure Clear(var V: TVarData); virtual; abstract;
    procedure Copy(var Target: TVarData; const Source: TVarData; const Indirect: Boolean); virtual; abstract;
    function IsClear(const V: TVarData): Boolean; virtual;
    procedure Cast(var Target: TVarData; const Source: TVarData); virtual;
    procedure CastTo(var Target: TVarData; const Source: TVarData; const Kind: TVarType); virtual;
    procedure CastToOle(var Target: TVarData; const Source: TVarData); virtual;
    procedure BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp); virtual;
    procedure UnaryOp(var Right: TVarData; const Op: TVarOp); virtual;
    procedure Compare(const Left, Right: TVarData; var Relationship: TVarCompareResult); virtual;
    function CompareOp(const Left, Right: TVarData; const Op: TVarOp): Boolean; virtual;
    property VarType: TVarType read FVarType;
  end;
  TCustomVariantTypeClass = class of TCustomVariantType;

  { Its Variants have members. Each method returns whether there is one of that name. }
  TInvokeableVariantType = class(TCustomVariantType)
  public
    function DoFunction(var Target: TVarData; const V: TVarData; const Name: string;
      const Arguments: TVarDataArray): Boolean; virtual;
    function DoProcedure(const V: TVarData; const Name: string;
      const Arguments: TVarDataArray): Boolean; virtual;
    function GetProperty(var Target: TVarData; const V: TVarData; const Name: string): Boolean; virtual;
    function SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean; virtual;
  end;

  { The members of its Variants are the published properties of an object. }
  TPublishableVariantType = class(TInvokeableVariantType)
  protected
    function GetInstance(const V: TVarData): TObject; virtual; abstract;
  public
    function GetProperty(var Target: TVarData; const V: TVarData; const Name: string): Boolean; override;
    function SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean; override;
  end;
function FindCustomVariantType(Kind: TVarType; out Handler: TCustomVariantType): Boolean;
function FindCustomVariantType(const Name: string; out Handler: TCustomVariantType): Boolean;
