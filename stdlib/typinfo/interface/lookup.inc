{ Finding the properties that a class publishes. }

{ Nil where there is no such property of one of the kinds. }
function GetPropInfo(Info: PTypeInfo; const Name: string; Kinds: TTypeKinds = tkAny): PPropInfo;
function GetPropInfo(Instance: TObject; const Name: string; Kinds: TTypeKinds = tkAny): PPropInfo;
function GetPropInfo(AClass: TClass; const Name: string; Kinds: TTypeKinds = tkAny): PPropInfo;
{ These raise EPropertyError where there is none. }
function FindPropInfo(AClass: TClass; const Name: string; Kinds: TTypeKinds = tkAny): PPropInfo;
function FindPropInfo(Instance: TObject; const Name: string; Kinds: TTypeKinds = tkAny): PPropInfo;

{ Fills in as many entries as the type's PropCount says: inherited properties first. }
procedure GetPropInfos(Info: PTypeInfo; List: PPropList);
{ With a nil List, only counts. }
function GetPropList(Info: PTypeInfo; Kinds: TTypeKinds; List: PPropList; Sorted: Boolean = True): LongInt;
{ The caller frees the list with FreeMem. }
function GetPropList(Info: PTypeInfo; out List: PPropList): SizeInt;
function GetPropList(Instance: TObject; out List: PPropList): Integer;
function GetPropList(AClass: TClass; out List: PPropList): Integer;

function IsPublishedProp(Instance: TObject; const Name: string): Boolean;
function PropType(Instance: TObject; const Name: string): TTypeKind;
function PropIsType(Instance: TObject; const Name: string; Kind: TTypeKind): Boolean;
function GetObjectPropClass(Instance: TObject; const Name: string): TClass;
function IsReadableProp(Instance: TObject; const Name: string): Boolean;
function IsWriteableProp(Instance: TObject; const Name: string): Boolean;
function IsPublishedProp(AClass: TClass; const Name: string): Boolean;
function PropType(AClass: TClass; const Name: string): TTypeKind;
function PropIsType(AClass: TClass; const Name: string; Kind: TTypeKind): Boolean;
function GetObjectPropClass(AClass: TClass; const Name: string): TClass;
function IsReadableProp(AClass: TClass; const Name: string): Boolean;
function IsWriteableProp(AClass: TClass; const Name: string): Boolean;
function IsReadableProp(Prop: PPropInfo): Boolean;
function IsWriteableProp(Prop: PPropInfo): Boolean;
