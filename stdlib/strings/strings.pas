{ Strings that end in a zero byte. }
unit Strings;

interface

{$I interface/pchars.inc}

function StrPas(P: PChar): ShortString;
function StrPCopy(Target: PChar; const S: ShortString): PChar;
function StrAlloc(Size: SizeInt): PChar;
procedure StrDispose(P: PChar);
function StrIPos(P, Part: PChar): PChar;

implementation

{$I implementation/pchars.inc}

function StrPas(P: PChar): ShortString;
begin
  Result := System.StrPas(P);
end;

function StrPCopy(Target: PChar; const S: ShortString): PChar;
begin
  Result := StrMove(Target, @S[1], Length(S));
  Result[Length(S)] := #0;
end;

function StrAlloc(Size: SizeInt): PChar;
begin
  Result := GetMem(Size);
end;

procedure StrDispose(P: PChar);
begin
  FreeMem(P);
end;

function StrIPos(P, Part: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - StrLen(Part) do
    if StrLIComp(P + I, Part, StrLen(Part)) = 0 then
      Exit(P + I);
  Result := nil;
end;

end.
