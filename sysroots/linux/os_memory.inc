{ Pages from the kernel. }

{$I kernel_flags.inc}

function PxxMapPages(Size: PtrUInt): Pointer;
const
  ReadAndWrite = 3;
  PrivateAndAnonymous = 2 or MAP_ANONYMOUS;
begin
  Result := Pointer(Kernel(SysMap, 0, PtrInt(Size), ReadAndWrite, PrivateAndAnonymous, -1, 0));
  if PtrUInt(Result) >= PtrUInt(-4095) then
    Result := nil;
end;

procedure PxxUnmapPages(P: Pointer; Size: PtrUInt);
begin
  Kernel(SysUnmap, PtrInt(P), PtrInt(Size));
end;
