{ Run-time errors become exceptions of the right class. }
{$R+}{$Q+}

uses
  SysUtils;
var
  Kind: Integer;
  Small: Byte;
  Wide: Int64;
  Zero: Double;
  Missing: Text;
begin
  Zero := ParamCount;
  Wide := High(Int64) - ParamCount;
  for Kind := 1 to 8 do
    try
      case Kind of
        1: WriteLn(Kind div ParamCount);
        2: Small := Kind * 200;
        3: WriteLn(Wide + Kind);
        4: WriteLn(PByte(PtrUInt(ParamCount))^);
        5: WriteLn(Kind / Zero);
        6: WriteLn(Sqrt(Zero - 1));
        7: WriteLn(Missing);
        8: StrToInt('eight');
      end;
    except
      on E: Exception do
        WriteLn(E.ClassName, ': ', E.Message);
    end;
end.
