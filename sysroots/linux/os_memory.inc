{ Pages from the kernel. }

{$I kernel_flags.inc}

function PxxMapPages(Size: PtrUInt): Pointer;
const
  ReadAndWrite = 3;
  PrivateAndAnonymous = 2 or MAP_ANONYMOUS;
  WantsHugePages = 14;
  { A huge page has 2 MB, so below this one could double a program's memory. }
  LeastForHugePages = 6 * 1024 * 1024;
begin
  Result := Pointer(Kernel(SysMap, 0, PtrInt(Size), ReadAndWrite, PrivateAndAnonymous, -1, 0));
  if PtrUInt(Result) >= PtrUInt(-4095) then
    Result := nil
  else if Size >= LeastForHugePages then
    Kernel(SysAdvise, PtrInt(Result), PtrInt(Size), WantsHugePages);
end;

procedure PxxUnmapPages(P: Pointer; Size: PtrUInt);
begin
  Kernel(SysUnmap, PtrInt(P), PtrInt(Size));
end;
