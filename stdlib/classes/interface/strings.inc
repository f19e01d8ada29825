{ TStrings: everything that can be done with a list of strings, whatever holds them. }

type
  TStrings = class;
  TStringsClass = class of TStrings;
  TMissingNameValueSeparatorAction = (mnvaValue, mnvaName, mnvaEmpty, mnvaError);
  TMissingNameValueSeparatorActions = set of TMissingNameValueSeparatorAction;
  TStringsOption = (soStrictDelimiter, soWriteBOM, soTrailingLineBreak, soUseLocale, soPreserveBOM);
  TStringsOptions = set of TStringsOption;
  TStringsFilterMethod = function(const S: string): Boolean of object;
  TStringsReduceMethod = function(const S1, S2: string): string of object;
  TStringsMapMethod = function(const S: string): string of object;
  TStringsForEachMethod = procedure(const CurrentValue: string) of object;
  TStringsForEachMethodEx = procedure(const CurrentValue: string; const Index: Integer) of object;
  TStringsForEachMethodExObj = procedure(const CurrentValue: string; const Index: Integer; Obj: TObject) of object;

  TStringsEnumerator = class
  private
    FStrings: TStrings;
    FPosition: Integer;
  public
    constructor Create(AStrings: TStrings);
    function GetCurrent: string;
    function MoveNext: Boolean;
    property Current: string read GetCurrent;
  end;

  TStrings = class(TPersistent)
  private
    FUpdateCount: Integer;
    FDelimiter, FQuoteChar, FNameValueSeparator: Char;
    FStrictDelimiter, FAlwaysQuote, FSkipLastLineBreak, FWriteBOM, FIgnoresLocale, FPreservesBOM: Boolean;
    FLineBreak: string;
    FLineBreakStyle: TTextLineBreakStyle;
    FMissingSeparatorAction: TMissingNameValueSeparatorAction;
    FEncoding, FDefaultEncoding: TEncoding;
    function GetName(Index: Integer): string;
    function GetValueFromIndex(Index: Integer): string;
    procedure SetValueFromIndex(Index: Integer; const Value: string);
    function GetValue(const Name: string): string;
    procedure SetValue(const Name, Value: string);
    function Joined(Separator, Quote: Char; IsStrict: Boolean): string;
    procedure AddSplit(const S: string; Separator, Quote: Char; IsStrict: Boolean);
    procedure ReplaceBySplit(const S: string; Separator, Quote: Char; IsStrict: Boolean);
    function GetCommaText: string;
    procedure SetCommaText(const Value: string);
    function GetDelimitedText: string;
    procedure SetDelimitedText(const Value: string);
    function GetTrailingLineBreak: Boolean;
    procedure SetTrailingLineBreak(Value: Boolean);
    function GetUseLocale: Boolean;
    procedure SetUseLocale(Value: Boolean);
    function GetOptions: TStringsOptions;
    procedure SetOptions(Value: TStringsOptions);
    procedure ReadStrings(Reader: TReader);
    procedure WriteStrings(Writer: TWriter);
    function NewOfSameClass: TStrings;
  protected
    { Has nothing to do, as the delimiters always have their values. Descendants call it before they read them. }
    procedure CheckSpecialChars;
    procedure DefineProperties(Filer: TFiler); override;
    procedure Error(const Msg: string; Data: Integer); overload;
    procedure Error(const Msg: PString; Data: Integer); overload;
    function Get(Index: Integer): string; virtual; abstract;
    function GetCount: Integer; virtual; abstract;
    function GetCapacity: Integer; virtual;
    function GetObject(Index: Integer): TObject; virtual;
    procedure Put(Index: Integer; const S: string); virtual;
    procedure PutObject(Index: Integer; AObject: TObject); virtual;
    procedure SetCapacity(NewCapacity: Integer); virtual;
    procedure SetUpdateState(Updating: Boolean); virtual;
    function GetTextStr: string; virtual;
    procedure SetTextStr(const Value: string); virtual;
    function DoCompareText(const S1, S2: string): PtrInt; virtual;
    function CompareStrings(const S1, S2: string): Integer; virtual;
    property UpdateCount: Integer read FUpdateCount;
  public
    { Sets the defaults, since many descendants call no inherited constructor. }
    class function NewInstance: TObject; override;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: Integer); virtual; abstract;
    procedure Insert(Index: Integer; const S: string); virtual; abstract;
    procedure InsertObject(Index: Integer; const S: string; AObject: TObject);
    function Add(const S: string): Integer; virtual; overload;
    function Add(const Pattern: string; const Args: array of const): Integer; overload;
    function AddObject(const S: string; AObject: TObject): Integer; virtual; overload;
    function AddObject(const Pattern: string; const Args: array of const; AObject: TObject): Integer; overload;
    function AddPair(const Name, Value: string; AObject: TObject = nil): TStrings;
    procedure Append(const S: string);
    procedure AddStrings(Source: TStrings); virtual; overload;
    procedure AddStrings(Source: TStrings; ClearFirst: Boolean); overload;
    procedure AddStrings(const Source: array of string); virtual; overload;
    procedure AddStrings(const Source: array of string; ClearFirst: Boolean); overload;
    procedure SetStrings(Source: TStrings); virtual; overload;
    procedure SetStrings(const Source: array of string); virtual; overload;
    { A line ends at LF, CR or CR LF, unless LineBreak has been set. }
    procedure AddText(const S: string); virtual;
    procedure AddCommaText(const S: string);
    procedure AddDelimitedText(const S: string); overload;
    procedure AddDelimitedText(const S: string; Separator: Char; IsStrict: Boolean); overload;
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate;
    procedure EndUpdate;
    function Equals(Other: TObject): Boolean; override; overload;
    procedure Exchange(Index1, Index2: Integer); virtual;
    procedure Move(CurIndex, NewIndex: Integer); virtual;
    function Pop: string;
    function Shift: string;
    function ExtractName(const S: string): string;
    procedure GetNameValue(Index: Integer; out Name, Value: string);
    function GetEnumerator: TStringsEnumerator;
    function GetText: PChar; virtual;
    procedure SetText(Source: PChar); virtual;
    function IndexOf(const S: string): Integer; virtual; overload;
    { A negative Start counts from the end. }
    function IndexOf(const S: string; Start: Integer): Integer; virtual; overload;
    function LastIndexOf(const S: string): Integer; overload;
    function LastIndexOf(const S: string; Start: Integer): Integer; virtual; overload;
    function IndexOfName(const Name: string): Integer; virtual;
    function IndexOfObject(AObject: TObject): Integer; virtual;
    function ToStringArray: TStringArray; overload;
    function ToStringArray(First, Last: Integer): TStringArray; overload;
    function ToObjectArray: TObjectDynArray; overload;
    function ToObjectArray(First, Last: Integer): TObjectDynArray; overload;
    procedure Fill(const Value: string; First, Last: Integer);
    procedure ForEach(Callback: TStringsForEachMethod); overload;
    procedure ForEach(Callback: TStringsForEachMethodEx); overload;
    procedure ForEach(Callback: TStringsForEachMethodExObj); overload;
    function Reduce(Combine: TStringsReduceMethod; const Start: string): string;
    { Each of these adds to Target, or makes a new list of this class for the caller to free. }
    procedure Filter(Keeps: TStringsFilterMethod; Target: TStrings); overload;
    function Filter(Keeps: TStringsFilterMethod): TStrings; overload;
    procedure Map(Change: TStringsMapMethod; Target: TStrings); overload;
    function Map(Change: TStringsMapMethod): TStrings; overload;
    procedure Reverse(Target: TStrings); overload;
    function Reverse: TStrings; overload;
    procedure Slice(First: Integer; Target: TStrings); overload;
    function Slice(First: Integer): TStrings; overload;
    { With IgnoreEncoding the bytes are taken, or written, as they are. }
    procedure LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure LoadFromFile(const FileName: string; IgnoreEncoding: Boolean); overload;
    procedure SaveToStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure SaveToFile(const FileName: string; IgnoreEncoding: Boolean); overload;
    procedure LoadFromStream(Stream: TStream); virtual; overload;
    { Without an encoding, a byte-order mark chooses one. }
    procedure LoadFromStream(Stream: TStream; AEncoding: TEncoding); virtual; overload;
    procedure LoadFromFile(const FileName: string); virtual; overload;
    procedure LoadFromFile(const FileName: string; AEncoding: TEncoding); virtual; overload;
    procedure SaveToStream(Stream: TStream); virtual; overload;
    procedure SaveToStream(Stream: TStream; AEncoding: TEncoding); virtual; overload;
    procedure SaveToFile(const FileName: string); virtual; overload;
    procedure SaveToFile(const FileName: string; AEncoding: TEncoding); virtual; overload;
    property AlwaysQuote: Boolean read FAlwaysQuote write FAlwaysQuote;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property CommaText: string read GetCommaText write SetCommaText;
    property Count: Integer read GetCount;
    property DefaultEncoding: TEncoding read FDefaultEncoding write FDefaultEncoding;
    property DelimitedText: string read GetDelimitedText write SetDelimitedText;
    property Delimiter: Char read FDelimiter write FDelimiter;
    property Encoding: TEncoding read FEncoding;
    property LineBreak: string read FLineBreak write FLineBreak;
    property MissingNameValueSeparatorAction: TMissingNameValueSeparatorAction read FMissingSeparatorAction
      write FMissingSeparatorAction;
    property Names[Index: Integer]: string read GetName;
    property NameValueSeparator: Char read FNameValueSeparator write FNameValueSeparator;
    property Objects[Index: Integer]: TObject read GetObject write PutObject;
    property Options: TStringsOptions read GetOptions write SetOptions;
    property QuoteChar: Char read FQuoteChar write FQuoteChar;
    property SkipLastLineBreak: Boolean read FSkipLastLineBreak write FSkipLastLineBreak;
    property StrictDelimiter: Boolean read FStrictDelimiter write FStrictDelimiter;
    property Strings[Index: Integer]: string read Get write Put; default;
    property Text: string read GetTextStr write SetTextStr;
    property TextLineBreakStyle: TTextLineBreakStyle read FLineBreakStyle write FLineBreakStyle;
    property TrailingLineBreak: Boolean read GetTrailingLineBreak write SetTrailingLineBreak;
    property UseLocale: Boolean read GetUseLocale write SetUseLocale;
    property ValueFromIndex[Index: Integer]: string read GetValueFromIndex write SetValueFromIndex;
    property Values[const Name: string]: string read GetValue write SetValue;
    property WriteBOM: Boolean read FWriteBOM write FWriteBOM;
  end;

{ Adds the parts of Content, less their leading WhiteSpace. Quotes hide separators. Returns how many there were. }
function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings;
  AddEmptyStrings: Boolean = False): Integer;
