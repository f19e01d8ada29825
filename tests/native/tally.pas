{ A library that uses much of the run time, for C programs to call. }
library Tally;

uses
  SysUtils, Classes;

function strlen(Text: PChar): SizeUInt; cdecl; external;

var
  Words: TStringList;
  environ: PPChar; cvar; external;

threadvar
  Calls: Integer;

function Add(Text: PChar): LongInt; cdecl;
var
  Measure: function(Text: PChar): SizeUInt; cdecl;
begin
  Inc(Calls);
  Measure := @strlen;
  try
    Words.Add(IntToStr(StrToInt(Text)));
    Result := 100 * Calls + Words.Count;
  except
    on EConvertError do
      Result := -LongInt(Measure(Text)) - 100 * Calls * Ord(environ <> nil);
  end;
end;

function Work(Argument: Pointer): PtrInt;
begin
  Result := Add(Argument);
end;

function AddOnOwnThread(Text: PChar): LongInt; cdecl;
begin
  Result := WaitForThreadTerminate(BeginThread(@Work, Text), 0);
end;

procedure SayGoodbye;
begin
  WriteLn('unloading with ', Words.CommaText);
end;

exports
  Add name 'tally_add', AddOnOwnThread;

{$linklib c}
begin
  Words := TStringList.Create;
  Words.Add(BoolToStr(IsLibrary, 'library', 'program'));
  AddExitProc(@SayGoodbye);
end.
