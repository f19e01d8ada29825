{ What surrounds constructors and destructors, also when a constructor raises or fails. }
{ flags: -dPXX_HEAP_DEBUG }
{$mode objfpc}{$H+}
type
  TOutcome = (Succeeds, Raises, Fails);

  TBase = class
    Name: string;
    constructor Create(Outcome: TOutcome); virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
  end;

  TChild = class(TBase)
    constructor Create(Outcome: TOutcome); override;
  end;

  PShape = ^TShape;
  TShape = object
    constructor Init(Outcome: TOutcome);
    destructor Done; virtual;
  end;

  PLabel = ^TLabel;
  TLabel = object(TShape)
    Text: string;
    destructor Done; virtual;
  end;

{$I leaks.inc}

constructor TBase.Create(Outcome: TOutcome);
begin
  Name := ClassName;
end;

destructor TBase.Destroy; begin Write('destroy '); end;
procedure TBase.AfterConstruction; begin Write('after '); end;
procedure TBase.BeforeDestruction; begin Write('before '); end;

constructor TChild.Create(Outcome: TOutcome);
begin
  inherited;
  if Outcome = Raises then
    raise TObject.Create;
  if Outcome = Fails then
    Fail;
end;

constructor TShape.Init(Outcome: TOutcome);
begin
  if Outcome = Fails then
    Fail;
end;

destructor TShape.Done; begin end;
destructor TLabel.Done; begin WriteLn(Text); end;

procedure Test;
var
  Kind: class of TBase;
  Outcome: TOutcome;
  Made: TBase;
  Text: PLabel;
begin
  Kind := TChild;
  for Outcome in TOutcome do
    try
      Made := Kind.Create(Outcome);
      Write(Made is TChild, ' ');
      Made.Free;
      WriteLn;
    except
      WriteLn('raised');
    end;
  WriteLn(New(PLabel, Init(Fails)) = nil);
  New(Text, Init(Succeeds));
  Text^.Text := StringOfChar('t', 3);
  Dispose(Text, Done);
end;

begin
  CheckLeaks(@Test);
end.
