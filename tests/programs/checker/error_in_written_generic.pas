{ The first argument of Write is checked twice, and a generic in it only once. }
program ErrorInWrittenGeneric;
{$mode delphi}

type
  TBox = class
    class function Size<T>(Spare: Missing): Integer;
  end;

class function TBox.Size<T>(Spare: Pointer): Integer;
begin
  Result := SizeOf(T);
end;

begin
  WriteLn(TBox.Size<Byte>(nil));
end.
