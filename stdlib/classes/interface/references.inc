{ References between components, which are read as names and filled in once their targets exist. }

type
  TFindGlobalComponent = function(const Name: string): TComponent;

var
  GlobalNameSpace: IReadWriteSync;

procedure RegisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
procedure UnregisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
function FindGlobalComponent(const Name: string): TComponent;
{ Follows a path such as `Frame.Button`. With CStyle, `->` separates too. }
function FindNestedComponent(Root: TComponent; Path: string; CStyle: Boolean = True): TComponent;

{ These concern the references that lead out of their own root, and that still wait. A nil Root stands for all. }
procedure GlobalFixupReferences;
procedure GetFixupReferenceNames(Root: TComponent; Names: TStrings);
procedure GetFixupInstanceNames(Root: TComponent; const ReferenceRootName: string; Names: TStrings);
procedure RedirectFixupReferences(Root: TComponent; const OldRootName, NewRootName: string);
procedure RemoveFixupReferences(Root: TComponent; const RootName: string);
procedure RemoveFixups(Instance: TPersistent);

{ Between the first and the last of these, Loaded is put off until NotifyGlobalLoading. }
procedure BeginGlobalLoading;
procedure NotifyGlobalLoading;
procedure EndGlobalLoading;
