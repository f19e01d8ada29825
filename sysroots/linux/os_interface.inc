{ What System offers of Linux. }

{ Zeroed memory, or nil. }
function PxxMapPages(Size: PtrUInt): Pointer;
procedure PxxUnmapPages(P: Pointer; Size: PtrUInt);
function GetProcessID: SizeUInt;
function StackTop: Pointer;
