{ Enumerations and sets, to and from text. }

const
  BooleanIdents: array[Boolean] of string = ('False', 'True');
  DotSep: string = '.';

function GetEnumName(Info: PTypeInfo; Value: Integer): string;
{ -1 for a name that the type lacks. }
function GetEnumValue(Info: PTypeInfo; const Name: string): Integer;
function GetEnumNameCount(Info: PTypeInfo): SizeInt;

function SetToString(Info: PTypeInfo; Value: Pointer; Brackets: Boolean = False): string;
function SetToString(Info: PTypeInfo; Value: LongInt; Brackets: Boolean = False): string;
function SetToString(Prop: PPropInfo; Value: Pointer; Brackets: Boolean = False): string;
function SetToString(Prop: PPropInfo; Value: LongInt; Brackets: Boolean = False): string;
procedure StringToSet(Info: PTypeInfo; const Value: string; Target: Pointer);
function StringToSet(Info: PTypeInfo; const Value: string): LongInt;
procedure StringToSet(Prop: PPropInfo; const Value: string; Target: Pointer);
function StringToSet(Prop: PPropInfo; const Value: string): LongInt;
