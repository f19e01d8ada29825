{ Pages of the module's memory. That can only grow, so runs of pages that come back wait in a list, by address. }

const
  PageBits = 16;

type
  PFreePages = ^TFreePages;
  TFreePages = record
    Next: PFreePages;
    Size: PtrUInt;
  end;

var
  FreePages: PFreePages;

{ The former number of pages, or -1. }
function GrowMemory(Pages: PtrUInt): PtrInt; external name 'pxx_grow_memory';

function PagesFor(Size: PtrUInt): PtrUInt; inline;
begin
  Result := (Size - 1) shr PageBits + 1;
end;

function PxxMapPages(Size: PtrUInt): Pointer;
var
  Link: ^PFreePages;
  FirstPage: PtrInt;
begin
  Link := @FreePages;
  while (Link^ <> nil) and (Link^^.Size < Size) do
    Link := @Link^^.Next;
  if Link^ = nil then
  begin
    FirstPage := GrowMemory(PagesFor(Size));
    if FirstPage < 0 then
      Exit(nil);
    Exit(Pointer(FirstPage shl PageBits));
  end;
  Size := PagesFor(Size) shl PageBits;
  Dec(Link^^.Size, Size);
  Result := Pointer(Link^) + Link^^.Size;
  if Link^^.Size = 0 then
    Link^ := Link^^.Next;
  FillChar(Result^, Size, 0);
end;

procedure JoinWithNext(Run: PFreePages);
begin
  if (Run <> nil) and (Pointer(Run) + Run^.Size = Pointer(Run^.Next)) then
  begin
    Inc(Run^.Size, Run^.Next^.Size);
    Run^.Next := Run^.Next^.Next;
  end;
end;

procedure PxxUnmapPages(P: Pointer; Size: PtrUInt);
var
  Link: ^PFreePages;
  Previous: PFreePages;
begin
  Link := @FreePages;
  Previous := nil;
  while (Link^ <> nil) and (PtrUInt(Link^) < PtrUInt(P)) do
  begin
    Previous := Link^;
    Link := @Previous^.Next;
  end;
  PFreePages(P)^.Next := Link^;
  PFreePages(P)^.Size := PagesFor(Size) shl PageBits;
  Link^ := P;
  JoinWithNext(P);
  JoinWithNext(Previous);
end;
