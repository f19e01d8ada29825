{ Calls, casts and delegation through interfaces, and when the last reference goes. }
{ flags: -dPXX_HEAP_DEBUG }
{$mode objfpc}{$H+}
type
  TTriple = record A, B, C: Int64; end;

  INamed = interface
    ['{6B1F0A52-0C57-4B0B-9E0A-3D5A1C000001}']
    function Name: string;
  end;

  ICounter = interface
    ['{6B1F0A52-0C57-4B0B-9E0A-3D5A1C000002}']
    function Next(Step: Integer): TTriple;
  end;

  TThing = class(TInterfacedObject, INamed, ICounter)
    Count: Integer;
    function Name: string; virtual;
    function Next(Step: Integer): TTriple;
    destructor Destroy; override;
  end;

  TSpecial = class(TThing)
    function Name: string; override;
  end;

  TProxy = class(TInterfacedObject, INamed)
    FInner: INamed;
    property Inner: INamed read FInner implements INamed;
  end;

{$I leaks.inc}

function TThing.Name: string; begin Result := 'thing'; end;
function TSpecial.Name: string; begin Result := 'special ' + inherited; end;
destructor TThing.Destroy; begin WriteLn('gone ', Count); end;

function TThing.Next(Step: Integer): TTriple;
begin
  Inc(Count, Step);
  Result.C := Count;
end;

procedure Use(Named: INamed);
var
  Counter: ICounter;
begin
  Counter := Named as ICounter;
  WriteLn(Named.Name, ' ', Counter.Next(2).C, ' ', Counter is TSpecial, ' ', (Counter as TThing).Count);
end;

procedure Test;
var
  Named: INamed;
  Proxy: TProxy;
  Holder: IInterface;
begin
  Named := TSpecial.Create;
  Use(Named);
  Named := Named;
  Proxy := TProxy.Create;
  Holder := Proxy;
  Proxy.FInner := Named;
  Named := nil;
  WriteLn(Holder is INamed, ' ', Holder is ICounter);
  Named := Proxy;
  Use(Named);
  Holder := nil;
  WriteLn('one left');
end;

begin
  CheckLeaks(@Test);
end.
