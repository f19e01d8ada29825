{ String lists, streams, collections, components and the Contnrs lists. Nothing may leak. }

uses
  SysUtils, Classes, Contnrs;
type
  TNoisy = class(TComponent)
    destructor Destroy; override;
  end;

destructor TNoisy.Destroy;
begin
  Write(Name, ' ');
  inherited;
end;

function Noisy(Owner: TComponent; const Name: string): TNoisy;
begin
  Result := TNoisy.Create(Owner);; Result.Name := Name;
end;

function ByLength(List: TStringList; A, B: Integer): Integer;
begin
  Result := Length(List[A]) - Length(List[B]);
end;

procedure UseStrings;
var
  List: TStringList;
  Stream: TStringStream;
begin
  List := TStringList.Create;
  List.CommaText := 'pear, "a ""b"" c",,fig kiwi=green,Apple,yam,';
  WriteLn(List.Count, List.Values['KIWI'], ' ', List.CommaText);
  List.CustomSort(@ByLength);
  WriteLn(List.CommaText);
  List.Sorted := True;
  WriteLn(List.Add('FIG'), List.IndexOf('pear'), ' ', List.CommaText);
  List.Sorted := False;
  Stream := TStringStream.Create(#$EF#$BB#$BF'one'#13#10'two'#10#10'four');
  List.LoadFromStream(Stream);
  List.Delimiter := ';';
  WriteLn(List.DelimitedText, Stream.Position);
  Stream.Size := 0;
  Stream.WriteString('ab');
  Stream.WriteWord($6463);
  WriteLn(Stream.DataString);
  Stream.Free;
  try
    List.Delete(4);
  except
    on E: EStringListError do
      WriteLn(E.Message);
  end;
  List.Free;
end;

procedure UseOwners;
var
  Root: TNoisy;
  Objects: TObjectList;
  Table: TFPStringHashTable;
  I: Integer;
begin
  Root := Noisy(nil, 'root');
  Noisy(Noisy(Root, 'branch'), 'leaf');
  Noisy(Root, 'gone').Free;
  Write(Root.ComponentCount, Root.FindComponent('BRANCH').ComponentCount, ' ');
  Objects := TObjectList.Create;
  Objects.Add(Noisy(nil, 'replaced'));
  Objects[0] := Root;
  Objects.Free;
  Table := TFPStringHashTable.Create;
  for I := 1 to 1000 do
    Table[IntToStr(I)] := IntToHex(I, 1);
  for I := 1 to 500 do
    Table.Delete(IntToStr(2 * I));
  WriteLn(Table.Count, Table['255'], '[', Table['256'], ']');
  Table.Free;
end;

var
  Before: PtrUInt;
begin
  UseStrings;
  Before := GetFPCHeapStatus.CurrHeapUsed;
  UseStrings;
  UseOwners;
  WriteLn(GetFPCHeapStatus.CurrHeapUsed - Before);
end.
