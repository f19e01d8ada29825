{ Initialising, retaining, finalising and assigning managed values, by the layouts that the compiler writes. }

type
  TPxxPartKind = (pkString, pkArray, pkInterface, pkVariant, pkNested);
  PPxxLayout = ^TPxxLayout;

  PPxxPart = ^TPxxPart;
  TPxxPart = record
    Offset: SizeInt;
    { Of the elements of a dynamic array, if they are managed, or of nested values. }
    Inner: PPxxLayout;
    { The size of those elements, or the count of those values. }
    Number: SizeInt;
    Kind: TPxxPartKind;
  end;

  TPxxLayout = record
    Size: SizeInt;
    { Whether it, or a value nested in it, has management operators. }
    RunsOperators: Boolean;
    OnInitialize, OnFinalize, OnAddRef: procedure(Value: Pointer);
    OnCopy: procedure(Source, Target: Pointer);
    PartCount: SizeInt;
    Parts: array[0..High(Word)] of TPxxPart;
  end;

  PVariantCell = ^TVariantCell;
  TVariantCell = record
    Tag: Word;
    Reserved: array[1..3] of Word;
    Held, Extra: Pointer;
  end;

  TVariantContent = (vcPlain, vcString, vcInterface, vcOther);

procedure ReleaseArray(A: Pointer; Elements: PPxxLayout); forward;

{ The compiler puts it two words before the information. }
function LayoutOf(Info: Pointer): PPxxLayout; inline;
begin
  Result := PPointer(Info)[-2];
end;

procedure RetainInterface(Reference: Pointer); public name 'pxx_retain_interface';
begin
  if Reference <> nil then
    IInterface(Reference)._AddRef;
end;

procedure ReleaseInterface(Reference: Pointer); public name 'pxx_release_interface';
begin
  if Reference <> nil then
    IInterface(Reference)._Release;
end;

function ContentOf(Cell: PVariantCell): TVariantContent; inline;
const
  OleString = 8;
  Dispatch = 9;
  Unknown = 13;
  ByteString = $100;
  WideString = $102;
  FirstCustom = $10F;
  ByReference = $4000;
begin
  case Cell^.Tag of
    OleString, ByteString, WideString: Result := vcString;
    Dispatch, Unknown: Result := vcInterface;
    FirstCustom..ByReference - 1: Result := vcOther;
  else
    Result := vcPlain;
  end;
end;

procedure RetainVariant(Cell: PVariantCell); public name 'pxx_retain_variant';
begin
  case ContentOf(Cell) of
    vcString: Retain(Cell^.Held);
    vcInterface: RetainInterface(Cell^.Held);
    vcOther: PxxRetainVariantProc(Cell^);
  end;
end;

procedure FinalizeAnyVariant(Cell: PVariantCell); noinline;
var
  Old: TVariantCell;
begin
  Old := Cell^;
  Cell^.Tag := 0;
  Cell^.Held := nil;
  case ContentOf(@Old) of
    vcString: ReleaseString(Old.Held);
    vcInterface: ReleaseInterface(Old.Held);
    vcOther: PxxReleaseVariantProc(Old);
  end;
end;

procedure FinalizeVariant(Cell: PVariantCell); public name 'pxx_finalize_variant';
begin
  if Cell^.Tag in [varEmpty..varDate, varBoolean, varShortInt..varQWord] then
    Cell^.Tag := varEmpty
  else
    FinalizeAnyVariant(Cell);
end;

procedure InitializeAll(Value: PByte; Layout: PPxxLayout; Count: SizeInt); public name 'pxx_initialize_all';
var
  I: SizeInt;
begin
  while Count > 0 do
  begin
    for I := 0 to Layout^.PartCount - 1 do
      with Layout^.Parts[I] do
        case Kind of
          pkNested: InitializeAll(Value + Offset, Inner, Number);
          pkVariant: PVariantCell(Value + Offset)^ := Default(TVariantCell);
        else
          PPointer(Value + Offset)^ := nil;
        end;
    if Assigned(Layout^.OnInitialize) then
      Layout^.OnInitialize(Value);
    Inc(Value, Layout^.Size);
    Dec(Count);
  end;
end;

procedure RetainAll(Value: PByte; Layout: PPxxLayout; Count: SizeInt); public name 'pxx_retain_all';
var
  I: SizeInt;
begin
  while Count > 0 do
  begin
    for I := 0 to Layout^.PartCount - 1 do
      with Layout^.Parts[I] do
        case Kind of
          pkString, pkArray: Retain(PPointer(Value + Offset)^);
          pkInterface: RetainInterface(PPointer(Value + Offset)^);
          pkVariant: RetainVariant(PVariantCell(Value + Offset));
          pkNested: RetainAll(Value + Offset, Inner, Number);
        end;
    if Assigned(Layout^.OnAddRef) then
      Layout^.OnAddRef(Value);
    Inc(Value, Layout^.Size);
    Dec(Count);
  end;
end;

{ Stores an owned reference in a part that is one pointer, and releases what was there. }
procedure ReplaceCounted(const Part: TPxxPart; Cell: PPointer; Reference: Pointer); inline;
var
  Old: Pointer;
begin
  Old := Cell^;
  Cell^ := Reference;
  if Old <> nil then
    case Part.Kind of
      pkString: ReleasePresentString(Old);
      pkArray: ReleaseArray(Old, Part.Inner);
    else
      ReleaseInterface(Old);
    end;
end;

procedure FinalizeAll(Value: PByte; Layout: PPxxLayout; Count: SizeInt); public name 'pxx_finalize_all';
var
  I: SizeInt;
begin
  while Count > 0 do
  begin
    if Assigned(Layout^.OnFinalize) then
      Layout^.OnFinalize(Value);
    for I := 0 to Layout^.PartCount - 1 do
      with Layout^.Parts[I] do
        case Kind of
          pkVariant: FinalizeVariant(PVariantCell(Value + Offset));
          pkNested: FinalizeAll(Value + Offset, Inner, Number);
        else
          ReplaceCounted(Layout^.Parts[I], PPointer(Value + Offset), nil);
        end;
    Inc(Value, Layout^.Size);
    Dec(Count);
  end;
end;

{ The old bytes are set aside and released last, so Source may be Target, or be kept alive only by it. }
procedure AssignWhole(Target, Source: Pointer; Layout: PPxxLayout);
var
  Nearby: array[0..63] of Pointer;
  Old: Pointer;
begin
  Old := @Nearby;
  if Layout^.Size > SizeOf(Nearby) then
    Old := GetMem(Layout^.Size);
  Move(Target^, Old^, Layout^.Size);
  Move(Source^, Target^, Layout^.Size);
  RetainAll(Target, Layout, 1);
  FinalizeAll(Old, Layout, 1);
  if Old <> @Nearby then
    FreeMem(Old);
end;

{ Management operators expect each record to stay where it is, so those that have them go part by part. }
procedure AssignManaged(Target, Source: PByte; Layout: PPxxLayout); public name 'pxx_assign_managed';
var
  I, Item, Done: SizeInt;
  Copied: TVariantCell;
begin
  if not Layout^.RunsOperators then
    AssignWhole(Target, Source, Layout)
  else if Assigned(Layout^.OnCopy) then
    Layout^.OnCopy(Source, Target)
  else
  begin
    Done := 0;
    for I := 0 to Layout^.PartCount - 1 do
      with Layout^.Parts[I] do
      begin
        Move(Source[Done], Target[Done], Offset - Done);
        case Kind of
          pkNested:
            begin
              for Item := 0 to Number - 1 do
                AssignManaged(Target + Offset + Item * Inner^.Size, Source + Offset + Item * Inner^.Size, Inner);
              Done := Offset + Number * Inner^.Size;
            end;
          pkVariant:
            begin
              Copied := PVariantCell(Source + Offset)^;
              RetainVariant(@Copied);
              FinalizeVariant(PVariantCell(Target + Offset));
              PVariantCell(Target + Offset)^ := Copied;
              Done := Offset + SizeOf(Copied);
            end;
        else
          if Kind = pkInterface then
            RetainInterface(PPointer(Source + Offset)^)
          else
            Retain(PPointer(Source + Offset)^);
          ReplaceCounted(Layout^.Parts[I], PPointer(Target + Offset), PPointer(Source + Offset)^);
          Done := Offset + SizeOf(Pointer);
        end;
      end;
    Move(Source[Done], Target[Done], Layout^.Size - Done);
  end;
end;

procedure DisposeObject(P: Pointer; Layout: PPxxLayout); public name 'pxx_dispose_object';
begin
  if Layout <> nil then
    FinalizeAll(P, Layout, 1);
  FreeMem(P);
end;

procedure InitializeArray(P, Info: Pointer; Count: SizeInt);
begin
  if LayoutOf(Info) <> nil then
    InitializeAll(P, LayoutOf(Info), Count);
end;

procedure FinalizeArray(P, Info: Pointer; Count: SizeInt);
begin
  if LayoutOf(Info) <> nil then
    FinalizeAll(P, LayoutOf(Info), Count);
end;

procedure CopyArray(Target, Source, Info: Pointer; Count: SizeInt);
var
  Layout: PPxxLayout;
  I: SizeInt;
begin
  Layout := LayoutOf(Info);
  if Layout <> nil then
    for I := 0 to Count - 1 do
      AssignManaged(PByte(Target) + I * Layout^.Size, PByte(Source) + I * Layout^.Size, Layout);
end;
