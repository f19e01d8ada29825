{ References to methods, variables and tables that Free Pascal accepts without a cast. }
program LooseReferences;

uses
  FGL;

type
  TBase = class
    procedure Act; virtual;
  end;
  THeir = class(TBase)
    procedure Act; override;
  end;
  TOld = object
    constructor Init;
  end;

procedure TBase.Act;
begin
end;

procedure THeir.Act;
begin
  WriteLn('heir');
end;

constructor TOld.Init;
begin
end;

procedure Make(var Made: TBase);
begin
  Made := THeir.Create;
end;

const
  Link: Pointer = Ofs(TypeOf(TOld)^);
var
  Kind: class of TBase = THeir;
  Maker: procedure(var Made: TBase) = @Make;
  Heir: THeir;
  List: specialize TFPGList<Integer>;
begin
  WriteLn(TMethod(@Kind.Act).Code = Pointer(@THeir.Act), ' ', Link = TypeOf(TOld));
  Maker(Heir);
  Heir.Act;
  Heir.Free;
  List := specialize TFPGList<Integer>.Create;
  List.Add(7);
  WriteLn(List.Get(0));
  List.Free;
end.
