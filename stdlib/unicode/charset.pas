{ Tables between single-byte code pages and Unicode. A page is known once a unit such as CP1252 is used, or a table
  is registered. }
unit CharSet;

interface

type
  TUnicodeChar = Word;
  TUnicodeString = ^TUnicodeChar;
  TUnicodeCharMappingFlag = (umf_noinfo, umf_leadbyte, umf_undefined, umf_unused);

  TUnicodeCharMapping = packed record
    Unicode: TUnicodeChar;
    Flag: TUnicodeCharMappingFlag;
    Reserved: Byte;
  end;
  PUnicodeCharMapping = ^TUnicodeCharMapping;

  PUnicodeMap = ^TUnicodeMap;
  TUnicodeMap = record
    CpName: string[20];
    Cp: Word;
    Map: PUnicodeCharMapping;
    LastChar: LongInt;
    Next: PUnicodeMap;
    { Whether it is not this unit's to free. }
    InternalMap: Boolean;
  end;
procedure RegisterMapping(Table: PUnicodeMap);
procedure PxxRegisterCodePage(const Name: string; Number: Word);
{ From a file of the Unicode Consortium's, with lines such as `0x80 0x20AC`. Nil if there is no such file. }
function LoadUnicodeMapping(const Name, Path: string; Number: Word): PUnicodeMap;
{ False if the folder has no such table. }
function RegisterBinaryMapping(const Folder, Name: string): Boolean;
function GetMap(const Name: string): PUnicodeMap;
function GetMap(Number: Word): PUnicodeMap;
function MappingAvailable(const Name: string): Boolean;
function MappingAvailable(Number: Word): Boolean;
function GetUnicode(C: Char; Table: PUnicodeMap): TUnicodeChar;
{ Returns the count of characters. Target may be nil. }
function GetUnicode(Source: PChar; Count: LongInt; Table: PUnicodeMap; Target: TUnicodeString): LongInt;
{ `?` for a character that the page lacks. }
function GetAscii(C: TUnicodeChar; Table: PUnicodeMap): string;

implementation

uses
  SysUtils;

{$I code_page_tables.inc}

var
  Registered: PUnicodeMap;

procedure FreeMaps;
var
  Doomed: PUnicodeMap;
begin
  while Registered <> nil do
  begin
    Doomed := Registered;
    Registered := Doomed^.Next;
    if not Doomed^.InternalMap then
      FreeMem(Doomed);
  end;
end;

{ With its entries after it in one block, all unused. }
function NewMap(const Name: string; Number: Word): PUnicodeMap;
var
  C: Byte;
begin
  Result := AllocMem(SizeOf(TUnicodeMap) + 256 * SizeOf(TUnicodeCharMapping));
  Result^.CpName := Name;
  Result^.Cp := Number;
  Result^.Map := Pointer(Result + 1);
  Result^.LastChar := High(Byte);
  for C in Byte do
  begin
    Result^.Map[C].Unicode := High(Word);
    Result^.Map[C].Flag := umf_unused;
  end;
end;

procedure Define(Table: PUnicodeMap; C: Byte; Meaning: TUnicodeChar);
begin
  Table^.Map[C].Unicode := Meaning;
  Table^.Map[C].Flag := umf_noinfo;
end;

procedure RegisterMapping(Table: PUnicodeMap);
begin
  Table^.Next := Registered;
  Registered := Table;
end;

procedure PxxRegisterCodePage(const Name: string; Number: Word);
var
  Page: TCodePage;
  C: Byte;
begin
  RegisterMapping(NewMap(Name, Number));
  for C := 0 to 127 + 128 * Ord(Name = '8859-1') do
    Define(Registered, C, C);
  for Page in CodePages do
    if Page.Number = Number then
      for C := 128 to 255 do
        if Page.High[C] <> 0 then
          Define(Registered, C, Page.High[C]);
end;

function LoadUnicodeMapping(const Name, Path: string; Number: Word): PUnicodeMap;
var
  Line: string;
  Words: TStringArray;
begin
  if not FileExists(Path) then
    Exit(nil);
  Result := NewMap(Name, Number);
  for Line in string(GetFileAsString(Path)).Split([#10]) do
  begin
    Words := Copy(Line, 1, Pos('#', Line + '#') - 1).Split([' ', #9, #13], TStringSplitOptions.ExcludeEmpty);
    if (Length(Words) >= 2) and (StrToInt(Words[0]) > High(Byte)) then
      raise ENotImplemented.Create('not implemented: code pages of more than one byte');
    if Length(Words) >= 2 then
      Define(Result, StrToInt(Words[0]), StrToInt(Words[1]));
  end;
end;

function RegisterBinaryMapping(const Folder, Name: string): Boolean;
begin
  Result := FileExists(IncludeTrailingPathDelimiter(Folder) + Name + '_le.bcm');
  if Result then
    raise ENotImplemented.Create('not implemented: code pages in .bcm files');
end;

function GetMap(const Name: string): PUnicodeMap;
begin
  Result := Registered;
  while (Result <> nil) and (Result^.CpName <> Name) do
    Result := Result^.Next;
end;

function GetMap(Number: Word): PUnicodeMap;
begin
  Result := Registered;
  while (Result <> nil) and (Result^.Cp <> Number) do
    Result := Result^.Next;
end;

function MappingAvailable(const Name: string): Boolean;
begin
  Result := GetMap(Name) <> nil;
end;

function MappingAvailable(Number: Word): Boolean;
begin
  Result := GetMap(Number) <> nil;
end;

function GetUnicode(C: Char; Table: PUnicodeMap): TUnicodeChar;
begin
  Result := 0;
  if Ord(C) <= Table^.LastChar then
    Result := Table^.Map[Ord(C)].Unicode;
end;

function GetUnicode(Source: PChar; Count: LongInt; Table: PUnicodeMap; Target: TUnicodeString): LongInt;
var
  I: LongInt;
begin
  if Target <> nil then
    for I := 0 to Count - 1 do
      Target[I] := GetUnicode(Source[I], Table);
  Result := Count;
end;

function GetAscii(C: TUnicodeChar; Table: PUnicodeMap): string;
var
  Candidate: LongInt;
begin
  for Candidate := 0 to Table^.LastChar do
    if Table^.Map[Candidate].Unicode = C then
      Exit(Chr(Candidate));
  Result := '?';
end;

finalization
  FreeMaps;
end.
