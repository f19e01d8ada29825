{ Files and folders, and a child process. }
{ except: wasm32 because it has no processes }

uses
  SysUtils, Classes, Process, IniFiles;
var
  Found: TSearchRec;
  Lines: TStringList;
  Settings: TIniFile;
  Written: string;
begin
  WriteLn(ForceDirectories('tree/deep'), DirectoryExists('tree/deep'), FileExists('tree/deep'));
  Settings := TIniFile.Create('tree/app.ini');
  Settings.WriteInteger('Window', 'Width', 640);
  Settings.WriteString('User', 'Name', '"Ada"');
  Settings.WriteBool('window', 'Shown', True);
  WriteLn(Settings.ReadInteger('WINDOW', 'width', 0), Settings.ReadString('User', 'Name', ''),
    Settings.ValueExists('User', 'Age'));
  Settings.Free;
  Lines := TStringList.Create;
  Lines.LoadFromFile('tree/app.ini');
  WriteLn(Lines.CommaText);
  Lines.Clear;
  if FindFirst('tree/*e*', faAnyFile, Found) = 0 then
    repeat
      Lines.Add(Found.Name + BoolToStr(Found.Attr and faDirectory <> 0, '/', ''));
    until FindNext(Found) <> 0;
  FindClose(Found);
  WriteLn(Lines.CommaText);
  try
    Lines.LoadFromFile('tree/missing');
  except
    on E: EFOpenError do
      WriteLn(E.Message);
  end;
  Lines.Free;
  WriteLn(RunCommand('sh', ['-c', 'echo "$0"; ls tree', 'two words'], Written), ' ', Written);
  WriteLn(ExecuteProcess('/bin/sh', ['-c', 'exit 3']));
  WriteLn(RemoveDir('tree'), DeleteFile('tree/app.ini'), RemoveDir('tree/deep'), RemoveDir('tree'));
end.
