{ Values that hold counted references, and dynamic arrays. Info is what TypeInfo yields. }

type
{$push}{$packenum 1}
  TTypeKind = (tkUnknown, tkInteger, tkChar, tkEnumeration, tkFloat, tkSet, tkMethod, tkSString, tkLString, tkAString,
    tkWString, tkVariant, tkArray, tkRecord, tkInterface, tkClass, tkObject, tkWChar, tkBool, tkInt64, tkQWord,
    tkDynArray, tkInterfaceRaw, tkProcVar, tkUString, tkUChar, tkHelper, tkFile, tkClassRef, tkPointer);
{$pop}
  TDynArrayIndex = SizeInt;
  PDynArrayIndex = ^TDynArrayIndex;

var
  { For a Variant that holds an array or a custom type. The second makes a copy of its bytes own what it holds. }
  PxxReleaseVariantProc, PxxRetainVariantProc: procedure(var V);

procedure InitializeArray(P, Info: Pointer; Count: SizeInt);
procedure FinalizeArray(P, Info: Pointer; Count: SizeInt);
{ Only for managed types, as only their information gives a size. }
procedure CopyArray(Target, Source, Info: Pointer; Count: SizeInt);

function DynArraySize(A: Pointer): TDynArrayIndex;
function DynArrayDim(Info: Pointer): TDynArrayIndex;
function DynArrayBounds(A, Info: Pointer): TBoundArray;
function IsDynArrayRectangular(A, Info: Pointer): Boolean;
function DynArrayIndex(A: Pointer; const Indices: array of SizeInt; Info: Pointer): Pointer;
procedure DynArraySetLength(var A: Pointer; Info: Pointer; Dimensions: SizeInt; Lengths: PSizeInt);
procedure DynArrayClear(var A: Pointer; Info: Pointer);
procedure PxxArrayCopy(var Target; const Source: Pointer; Info: Pointer; Start, Count: SizeInt);
procedure PxxArrayDelete(var A; Info: Pointer; Start, Count: SizeInt);
procedure PxxArrayInsert(var A; Info: Pointer; At: SizeInt; Items: Pointer; Count: SizeInt);

const
  { Delphi's names. }
  tkAnsiChar = tkChar;
  tkWideChar = tkWChar;
  tkShortString = tkSString;
  tkAnsiString = tkAString;
  tkWideString = tkWString;
  tkUnicodeString = tkUString;
