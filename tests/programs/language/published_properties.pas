{ TypInfo reads and writes published properties through fields, methods and virtual methods. }
{$mode objfpc}{$H+}
uses
  TypInfo;

type
  TColour = (Red, Green, Blue);
  TColours = set of TColour;

{$M+}
  TBase = class
  private
    FSmall: ShortInt;
    FTitle: string;
    FColours: TColours;
    function GetTitle: string; virtual;
    procedure SetScaled(Index: Integer; Value: Double);
  published
    property Small: ShortInt read FSmall write FSmall default 3;
    property Title: string read GetTitle write FTitle stored False;
    property Scaled: Double index 10 write SetScaled;
  end;

  TChild = class(TBase)
  private
    function GetTitle: string; override;
  published
    property Colours: TColours read FColours write FColours;
    property Small default 4;
    procedure Act;
  end;

function TBase.GetTitle: string; begin Result := FTitle; end;
function TChild.GetTitle: string; begin Result := FTitle + '!'; end;
procedure TBase.SetScaled(Index: Integer; Value: Double); begin WriteLn(Index * Value:0:1); end;
procedure TChild.Act; begin end;

var
  Child: TChild;
  List: PPropList;
  I: Integer;
begin
  Child := TChild.Create;
  for I := 0 to GetPropList(Child, List) - 1 do
    WriteLn(List^[I]^.Name, ' ', List^[I]^.PropType^.Name, ' ', List^[I]^.PropType^.Kind, ' ',
      IsStoredProp(Child, List^[I]));
  FreeMem(List);
  SetOrdProp(Child, 'small', -5);
  SetStrProp(Child, 'Title', 'hello');
  SetFloatProp(Child, 'Scaled', 0.25);
  SetSetProp(Child, 'Colours', '[Red, Blue]');
  WriteLn(GetOrdProp(Child, 'Small'), ' ', GetPropInfo(Child, 'Small')^.Default, ' ', GetStrProp(Child, 'Title'));
  WriteLn(GetSetProp(Child, 'Colours', True), ' ', GetEnumValue(TypeInfo(TColour), 'green'));
  WriteLn(Child.MethodName(Child.MethodAddress('act')), ' ', IsPublishedProp(TBase, 'Colours'));
  Child.Free;
end.
