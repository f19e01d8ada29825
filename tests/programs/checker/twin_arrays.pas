{ Overloads for array types that differ only in name. }
unit Twin_Arrays;
{$mode delphi}

interface

type
  TWords = array of LongWord;
  TCardinals = array of Cardinal;
  TCounts = array of UInt32;

function Size(const Items: TWords): Integer; overload;
function Size(const Items: TCardinals): Integer; overload;
function Size(const Items: TCounts): Integer; overload;

implementation

function Size(const Items: TWords): Integer;
begin
  Result := Length(Items);
end;

function Size(const Items: TCardinals): Integer;
begin
  Result := Length(Items);
end;

function Size(const Items: TCounts): Integer;
begin
  Result := Length(Items);
end;

end.
