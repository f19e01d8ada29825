{ Reading and writing published properties. }

function GetOrdProp(Instance: TObject; Prop: PPropInfo): Int64;
function GetOrdProp(Instance: TObject; const Name: string): Int64;
procedure SetOrdProp(Instance: TObject; Prop: PPropInfo; Value: Int64);
procedure SetOrdProp(Instance: TObject; const Name: string; Value: Int64);

function GetInt64Prop(Instance: TObject; Prop: PPropInfo): Int64;
function GetInt64Prop(Instance: TObject; const Name: string): Int64;
procedure SetInt64Prop(Instance: TObject; Prop: PPropInfo; const Value: Int64);
procedure SetInt64Prop(Instance: TObject; const Name: string; const Value: Int64);

function GetEnumProp(Instance: TObject; Prop: PPropInfo): string;
function GetEnumProp(Instance: TObject; const Name: string): string;
procedure SetEnumProp(Instance: TObject; Prop: PPropInfo; const Value: string);
procedure SetEnumProp(Instance: TObject; const Name: string; const Value: string);

function GetFloatProp(Instance: TObject; Prop: PPropInfo): Extended;
function GetFloatProp(Instance: TObject; const Name: string): Extended;
procedure SetFloatProp(Instance: TObject; Prop: PPropInfo; Value: Extended);
procedure SetFloatProp(Instance: TObject; const Name: string; Value: Extended);

function GetStrProp(Instance: TObject; Prop: PPropInfo): AnsiString;
function GetStrProp(Instance: TObject; const Name: string): AnsiString;
procedure SetStrProp(Instance: TObject; Prop: PPropInfo; const Value: AnsiString);
procedure SetStrProp(Instance: TObject; const Name: string; const Value: AnsiString);

function GetRawByteStrProp(Instance: TObject; Prop: PPropInfo): RawByteString;
function GetRawByteStrProp(Instance: TObject; const Name: string): RawByteString;
procedure SetRawByteStrProp(Instance: TObject; Prop: PPropInfo; const Value: RawByteString);
procedure SetRawByteStrProp(Instance: TObject; const Name: string; const Value: RawByteString);

function GetUnicodeStrProp(Instance: TObject; Prop: PPropInfo): UnicodeString;
function GetUnicodeStrProp(Instance: TObject; const Name: string): UnicodeString;
procedure SetUnicodeStrProp(Instance: TObject; Prop: PPropInfo; const Value: UnicodeString);
procedure SetUnicodeStrProp(Instance: TObject; const Name: string; const Value: UnicodeString);

function GetWideStrProp(Instance: TObject; Prop: PPropInfo): WideString;
function GetWideStrProp(Instance: TObject; const Name: string): WideString;
procedure SetWideStrProp(Instance: TObject; Prop: PPropInfo; const Value: WideString);
procedure SetWideStrProp(Instance: TObject; const Name: string; const Value: WideString);

function GetPointerProp(Instance: TObject; Prop: PPropInfo): Pointer;
function GetPointerProp(Instance: TObject; const Name: string): Pointer;
procedure SetPointerProp(Instance: TObject; Prop: PPropInfo; Value: Pointer);
procedure SetPointerProp(Instance: TObject; const Name: string; Value: Pointer);

function GetRawInterfaceProp(Instance: TObject; Prop: PPropInfo): Pointer;
function GetRawInterfaceProp(Instance: TObject; const Name: string): Pointer;
procedure SetRawInterfaceProp(Instance: TObject; Prop: PPropInfo; Value: Pointer);
procedure SetRawInterfaceProp(Instance: TObject; const Name: string; Value: Pointer);

function GetObjectProp(Instance: TObject; Prop: PPropInfo): TObject;
function GetObjectProp(Instance: TObject; const Name: string): TObject;
procedure SetObjectProp(Instance: TObject; Prop: PPropInfo; Value: TObject);
procedure SetObjectProp(Instance: TObject; const Name: string; Value: TObject);

function GetInterfaceProp(Instance: TObject; Prop: PPropInfo): IInterface;
function GetInterfaceProp(Instance: TObject; const Name: string): IInterface;
procedure SetInterfaceProp(Instance: TObject; Prop: PPropInfo; const Value: IInterface);
procedure SetInterfaceProp(Instance: TObject; const Name: string; const Value: IInterface);

function GetMethodProp(Instance: TObject; Prop: PPropInfo): TMethod;
function GetMethodProp(Instance: TObject; const Name: string): TMethod;
procedure SetMethodProp(Instance: TObject; Prop: PPropInfo; const Value: TMethod);
procedure SetMethodProp(Instance: TObject; const Name: string; const Value: TMethod);

function GetVariantProp(Instance: TObject; Prop: PPropInfo): Variant;
function GetVariantProp(Instance: TObject; const Name: string): Variant;
procedure SetVariantProp(Instance: TObject; Prop: PPropInfo; const Value: Variant);
procedure SetVariantProp(Instance: TObject; const Name: string; const Value: Variant);

{ The array is not counted for the caller. }
function GetDynArrayProp(Instance: TObject; Prop: PPropInfo): Pointer;
function GetDynArrayProp(Instance: TObject; const Name: string): Pointer;
procedure SetDynArrayProp(Instance: TObject; Prop: PPropInfo; const Value: Pointer);
procedure SetDynArrayProp(Instance: TObject; const Name: string; const Value: Pointer);

{ Nil unless the value is an instance of MinClass. }
function GetObjectProp(Instance: TObject; Prop: PPropInfo; MinClass: TClass): TObject;
function GetObjectProp(Instance: TObject; const Name: string; MinClass: TClass): TObject;

function GetSetProp(Instance: TObject; Prop: PPropInfo; Brackets: Boolean = False): string;
function GetSetProp(Instance: TObject; const Name: string; Brackets: Boolean = False): string;
procedure SetSetProp(Instance: TObject; Prop: PPropInfo; const Value: string);
procedure SetSetProp(Instance: TObject; const Name: string; const Value: string);

function IsStoredProp(Instance: TObject; Prop: PPropInfo): Boolean;
function IsStoredProp(Instance: TObject; const Name: string): Boolean;

{ A property of any kind. With PreferStrings, an enumeration or a set is given as text. }
function GetPropValue(Instance: TObject; Prop: PPropInfo; PreferStrings: Boolean = True): Variant;
function GetPropValue(Instance: TObject; const Name: string; PreferStrings: Boolean = True): Variant;
procedure SetPropValue(Instance: TObject; Prop: PPropInfo; const Value: Variant);
procedure SetPropValue(Instance: TObject; const Name: string; const Value: Variant);
