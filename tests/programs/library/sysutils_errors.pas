{ Run-time errors become exceptions of the right class. }
{ except: wasm32 because it has no faults }
{$R+}{$Q+}

uses
  SysUtils;
var
  Kind: Integer;
  Small: Byte;
  Wide: Int64;
  Missing: Text;
begin
  Wide := High(Int64) - ParamCount;
  for Kind := 1 to 6 do
    try
      case Kind of
        1: WriteLn(Kind div ParamCount);
        2: Small := Kind * 200;
        3: WriteLn(Wide + Kind);
        4: WriteLn(PByte(PtrUInt(ParamCount))^);
        5: WriteLn(Missing);
        6: StrToInt('eight');
      end;
    except
      on E: Exception do
        WriteLn(E.ClassName, ': ', E.Message);
    end;
end.
