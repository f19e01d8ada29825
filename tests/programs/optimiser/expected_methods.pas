{ A virtual call reaches the instance's own method, also where the class seemed to be known. }
program ExpectedMethods;

type
  TShape = class
    function Sides: Integer; virtual;
    function Name: string; virtual;
  end;
  TSquare = class(TShape)
    function Sides: Integer; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
  end;
  TAccess = class sealed(TShape);
  TChameleon = class(TShape)
    class function NewInstance: TObject; override;
  end;

function TShape.Sides: Integer;
begin
  Result := 0;
end;

function TShape.Name: string;
begin
  Result := ClassName;
end;

function TSquare.Sides: Integer;
begin
  Result := 4;
end;

procedure TSquare.AfterConstruction;
begin
  Write('(made) ');
end;

procedure TSquare.BeforeDestruction;
begin
  Write('(ending) ');
end;

class function TChameleon.NewInstance: TObject;
begin
  Result := TSquare.NewInstance;
end;

procedure Exchange(var Shape: TShape);
begin
  Shape.Free;
  Shape := TSquare.Create;
end;

var
  Plain, Odd: TShape;
begin
  Plain := TShape.Create;
  WriteLn(Plain.Sides, ' ', TAccess(Plain).Sides, ' ', Plain.Name);
  Exchange(Plain);
  WriteLn(Plain.Sides, ' ', TAccess(Plain).Sides, ' ', Plain.Name);
  Odd := TChameleon.Create;
  WriteLn(Odd.Sides);
  Odd.Free;
  Plain.Destroy;
  WriteLn;
end.
