{ Code pages by their names on Unix. }
unit UnixCp;

interface
function GetSystemCodePage: TSystemCodePage;
{ CP_NONE for a name that is not known. }
function GetCodePageByName(const Name: RawByteString): TSystemCodePage;

implementation

uses
  SysUtils, CWString;

function GetSystemCodePage: TSystemCodePage;
begin
  Result := LocaleCodePage;
end;

function GetCodePageByName(const Name: RawByteString): TSystemCodePage;
begin
  Result := CodePageNameToCodePage(Name);
end;

end.
