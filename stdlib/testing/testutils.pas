{ Small aids for tests and their listeners. }
unit TestUtils;

interface

uses
  Classes;

type
  { Its interfaces do not free it. }
  TNoRefCountObject = class(TObject, IInterface)
  protected
    function QueryInterface(constref IID: TGuid; out Obj): HResult; virtual; cdecl;
    function _AddRef: Integer; cdecl;
    function _Release: Integer; cdecl;
  end;
procedure FreeObjects(List: TFPList);
{ Adds the names of the published methods, those of ancestors first. }
procedure GetMethodList(AClass: TClass; Names: TStrings); overload;
procedure GetMethodList(Instance: TObject; Names: TStrings); overload;

implementation

type
  { The layout of a class's published methods. }
  TPublishedMethods = packed record
    Count: DWord;
    Entries: array[0..0] of packed record
      Name: PShortString;
      Address: CodePointer;
    end;
  end;

function TNoRefCountObject.QueryInterface(constref IID: TGuid; out Obj): HResult; cdecl;
begin
  Result := E_NOINTERFACE;
  if GetInterface(IID, Obj) then
    Result := S_OK;
end;

function TNoRefCountObject._AddRef: Integer; cdecl;
begin
  Result := -1;
end;

function TNoRefCountObject._Release: Integer; cdecl;
begin
  Result := -1;
end;

procedure FreeObjects(List: TFPList);
var
  Item: Pointer;
begin
  for Item in List do
    TObject(Item).Free;
end;

procedure GetMethodList(AClass: TClass; Names: TStrings);
var
  Table: ^TPublishedMethods;
  I: Integer;
begin
  if AClass = nil then
    Exit;
  GetMethodList(AClass.ClassParent, Names);
  Table := PPointer(Pointer(AClass) + vmtMethodTable)^;
  if Table <> nil then
    for I := 0 to Integer(Table^.Count) - 1 do
      if Names.IndexOf(Table^.Entries[I].Name^) < 0 then
        Names.Add(Table^.Entries[I].Name^);
end;

procedure GetMethodList(Instance: TObject; Names: TStrings);
begin
  GetMethodList(Instance.ClassType, Names);
end;

end.
