{ Settings in sections of `name=value` lines. Names match in any letter case, and `;` starts a comment. }
unit IniFiles;

interface

uses
  SysUtils, Classes;

type
  THashedStringList = class(TStringList);
  TIniFileOption = (ifoStripComments, ifoStripInvalid, ifoEscapeLineFeeds, ifoCaseSensitive, ifoStripQuotes,
    ifoFormatSettingsActive, ifoWriteStringBoolean);
  TIniFileOptions = set of TIniFileOption;
  TSectionValuesOption = (svoIncludeComments, svoIncludeInvalid, svoIncludeQuotes);
  TSectionValuesOptions = set of TSectionValuesOption;

  TCustomIniFile = class
  private
    FFileName: string;
    FOptions: TIniFileOptions;
    FEncoding: TEncoding;
    FOwnsEncoding: Boolean;
    FTrueStrings, FFalseStrings: TStringArray;
    function Settings: TFormatSettings;
    function GetOption(Option: TIniFileOption): Boolean;
    procedure SetOption(Option: TIniFileOption; Value: Boolean);
  public
    FormatSettings: TFormatSettings;
    constructor Create(const AFileName: string; AOptions: TIniFileOptions = []); virtual; overload;
    function ReadString(const Section, Name, Default: string): string; virtual; abstract;
    procedure WriteString(const Section, Name, Value: string); virtual; abstract;
    procedure ReadSection(const Section: string; Names: TStrings); virtual; abstract;
    procedure ReadSections(Sections: TStrings); virtual; abstract;
    procedure ReadSectionValues(const Section: string; Lines: TStrings; Wanted: TSectionValuesOptions); virtual;
      overload;
    procedure ReadSectionValues(const Section: string; Lines: TStrings); virtual; overload; abstract;
    procedure EraseSection(const Section: string); virtual; abstract;
    procedure DeleteKey(const Section, Name: string); virtual; abstract;
    procedure UpdateFile; virtual; abstract;
    function SectionExists(const Section: string): Boolean; virtual;
    function ValueExists(const Section, Name: string): Boolean; virtual;
    function ReadInteger(const Section, Name: string; Default: LongInt): LongInt; virtual;
    function ReadInt64(const Section, Name: string; Default: Int64): Int64; virtual;
    function ReadBool(const Section, Name: string; Default: Boolean): Boolean; virtual;
    function ReadFloat(const Section, Name: string; Default: Double): Double; virtual;
    function ReadDate(const Section, Name: string; Default: TDateTime): TDateTime; virtual;
    function ReadTime(const Section, Name: string; Default: TDateTime): TDateTime; virtual;
    function ReadDateTime(const Section, Name: string; Default: TDateTime): TDateTime; virtual;
    procedure WriteInteger(const Section, Name: string; Value: LongInt); virtual;
    procedure WriteInt64(const Section, Name: string; Value: Int64); virtual;
    procedure WriteBool(const Section, Name: string; Value: Boolean); virtual;
    procedure WriteFloat(const Section, Name: string; Value: Double); virtual;
    procedure WriteDate(const Section, Name: string; Value: TDateTime); virtual;
    procedure WriteTime(const Section, Name: string; Value: TDateTime); virtual;
    procedure WriteDateTime(const Section, Name: string; Value: TDateTime); virtual;
    constructor Create(const AFileName: string; AEscapeLineFeeds: Boolean); overload;
    constructor Create(const AFileName: string; AEncoding: TEncoding; AOptions: TIniFileOptions = []); overload;
    constructor Create(const AFileName: string; AEncoding: TEncoding; AOwnsEncoding: Boolean;
      AOptions: TIniFileOptions = []); overload;
    destructor Destroy; override;
    procedure SetBoolStringValues(Meaning: Boolean; const Values: array of string);
    { The value is in hexadecimal. Returns the count of bytes. }
    function ReadBinaryStream(const Section, Name: string; Target: TStream): Integer; virtual;
    procedure WriteBinaryStream(const Section, Name: string; Source: TStream); virtual;
    property FileName: string read FFileName;
    property Options: TIniFileOptions read FOptions write FOptions;
    property Encoding: TEncoding read FEncoding write FEncoding;
    property OwnsEncoding: Boolean read FOwnsEncoding;
    { The first of each is written under ifoWriteStringBoolean. }
    property BoolTrueStrings: TStringArray read FTrueStrings write FTrueStrings;
    property BoolFalseStrings: TStringArray read FFalseStrings write FFalseStrings;
    property EscapeLineFeeds: Boolean index ifoEscapeLineFeeds read GetOption;
    property FormatSettingsActive: Boolean index ifoFormatSettingsActive read GetOption write SetOption;
    property CaseSensitive: Boolean index ifoCaseSensitive read GetOption write SetOption;
    property StripQuotes: Boolean index ifoStripQuotes read GetOption write SetOption;
  end;

  { It keeps the file's lines, so comments and layout survive. Each change is written unless CacheUpdates is on. }
  TIniFile = class(TCustomIniFile)
  private
    FLines: TStringList;
    FStream: TStream;
    FCacheUpdates, FDirty: Boolean;
    function SameName(const A, B: string): Boolean;
    function IsHeading(Index: Integer; out Section: string): Boolean;
    function IsEntry(Index: Integer): Boolean;
    function IsComment(Index: Integer): Boolean;
    function ValueAt(Index: Integer; KeepsQuotes: Boolean = False): string;
    { The section's lines are after Heading and before Stop. }
    function FindSection(const Section: string; out Heading, Stop: Integer): Boolean;
    function FindEntry(const Section, Name: string): Integer;
    procedure Changed;
    procedure Load;
    function GetWriteBOM: Boolean;
    procedure SetWriteBOM(Value: Boolean);
  public
    constructor Create(const AFileName: string; AOptions: TIniFileOptions = []); override; overload;
    constructor Create(AStream: TStream; AOptions: TIniFileOptions = []); overload;
    destructor Destroy; override;
    function ReadString(const Section, Name, Default: string): string; override;
    procedure WriteString(const Section, Name, Value: string); override;
    procedure ReadSection(const Section: string; Names: TStrings); override;
    procedure ReadSectionValues(const Section: string; Lines: TStrings); override; overload;
    procedure ReadSectionValues(const Section: string; Lines: TStrings; Wanted: TSectionValuesOptions); override;
      overload;
    procedure ReadSections(Sections: TStrings); override;
    procedure EraseSection(const Section: string); override;
    procedure DeleteKey(const Section, Name: string); override;
    procedure UpdateFile; override;
    constructor Create(AStream: TStream; AEscapeLineFeeds: Boolean); overload;
    constructor Create(AStream: TStream; AEncoding: TEncoding; AOptions: TIniFileOptions = []); overload;
    procedure ReadSectionRaw(const Section: string; Lines: TStrings);
    property Stream: TStream read FStream;
    property WriteBOM: Boolean read GetWriteBOM write SetWriteBOM;
    property CacheUpdates: Boolean read FCacheUpdates write FCacheUpdates;
  end;

  { It writes only in UpdateFile, and when it is freed. }
  TMemIniFile = class(TIniFile)
    procedure Clear;
    procedure GetStrings(Lines: TStrings);
    procedure SetStrings(Lines: TStrings);
    procedure Rename(const AFileName: string; Reload: Boolean);
  end;

implementation

uses
  StrUtils;

procedure TCustomIniFile.ReadSectionValues(const Section: string; Lines: TStrings; Wanted: TSectionValuesOptions);
begin
  ReadSectionValues(Section, Lines);
end;

function TCustomIniFile.Settings: TFormatSettings;
begin
  Result := DefaultFormatSettings;
  if ifoFormatSettingsActive in FOptions then
    Result := FormatSettings;
end;

function TCustomIniFile.GetOption(Option: TIniFileOption): Boolean;
begin
  Result := Option in FOptions;
end;

procedure TCustomIniFile.SetOption(Option: TIniFileOption; Value: Boolean);
begin
  Exclude(FOptions, Option);
  if Value then
    Include(FOptions, Option);
end;

constructor TCustomIniFile.Create(const AFileName: string; AOptions: TIniFileOptions);
begin
  FFileName := AFileName;
  FOptions := AOptions;
  FormatSettings := DefaultFormatSettings;
end;

function TCustomIniFile.SectionExists(const Section: string): Boolean;
var
  Names: TStrings;
begin
  Names := TStringList.Create;
  try
    ReadSection(Section, Names);
    Result := Names.Count > 0;
  finally
    Names.Free;
  end;
end;

function TCustomIniFile.ValueExists(const Section, Name: string): Boolean;
begin
  Result := ReadString(Section, Name, #10) <> #10;
end;

function TCustomIniFile.ReadInteger(const Section, Name: string; Default: LongInt): LongInt;
begin
  Result := StrToIntDef(ReadString(Section, Name, ''), Default);
end;

function TCustomIniFile.ReadInt64(const Section, Name: string; Default: Int64): Int64;
begin
  Result := StrToInt64Def(ReadString(Section, Name, ''), Default);
end;

function TCustomIniFile.ReadBool(const Section, Name: string; Default: Boolean): Boolean;
var
  Value: string;
begin
  Value := ReadString(Section, Name, '');
  if Value = '' then
    Result := Default
  else if (FTrueStrings <> nil) or (FFalseStrings <> nil) then
    Result := MatchText(Value, FTrueStrings) or Default and not MatchText(Value, FFalseStrings)
  else if ifoWriteStringBoolean in FOptions then
    Result := SameText(Value, 'true')
  else
    Result := Value[1] = '1';
end;

function TCustomIniFile.ReadFloat(const Section, Name: string; Default: Double): Double;
begin
  Result := StrToFloatDef(ReadString(Section, Name, ''), Default, Settings);
end;

function TCustomIniFile.ReadDate(const Section, Name: string; Default: TDateTime): TDateTime;
begin
  Result := StrToDateDef(ReadString(Section, Name, ''), Default, Settings);
end;

function TCustomIniFile.ReadTime(const Section, Name: string; Default: TDateTime): TDateTime;
begin
  Result := StrToTimeDef(ReadString(Section, Name, ''), Default, Settings);
end;

function TCustomIniFile.ReadDateTime(const Section, Name: string; Default: TDateTime): TDateTime;
begin
  Result := StrToDateTimeDef(ReadString(Section, Name, ''), Default, Settings);
end;

procedure TCustomIniFile.WriteInteger(const Section, Name: string; Value: LongInt);
begin
  WriteString(Section, Name, IntToStr(Value));
end;

procedure TCustomIniFile.WriteInt64(const Section, Name: string; Value: Int64);
begin
  WriteString(Section, Name, IntToStr(Value));
end;

procedure TCustomIniFile.WriteBool(const Section, Name: string; Value: Boolean);
begin
  if ifoWriteStringBoolean in FOptions then
    WriteString(Section, Name, BoolToStr(Value, Concat(FTrueStrings, ['true'])[0], Concat(FFalseStrings, ['false'])[0]))
  else
    WriteInteger(Section, Name, Ord(Value));
end;

procedure TCustomIniFile.WriteFloat(const Section, Name: string; Value: Double);
begin
  WriteString(Section, Name, FloatToStr(Value, Settings));
end;

procedure TCustomIniFile.WriteDate(const Section, Name: string; Value: TDateTime);
begin
  WriteString(Section, Name, DateToStr(Value, Settings));
end;

procedure TCustomIniFile.WriteTime(const Section, Name: string; Value: TDateTime);
begin
  WriteString(Section, Name, TimeToStr(Value, Settings));
end;

procedure TCustomIniFile.WriteDateTime(const Section, Name: string; Value: TDateTime);
begin
  WriteString(Section, Name, DateTimeToStr(Value, Settings));
end;

function TIniFile.SameName(const A, B: string): Boolean;
begin
  Result := (A = B) or (not CaseSensitive and SameText(A, B));
end;

function TIniFile.IsHeading(Index: Integer; out Section: string): Boolean;
begin
  Section := Trim(FLines[Index]);
  Result := Section.StartsWith('[') and Section.EndsWith(']');
  Section := Copy(Section, 2, Length(Section) - 2);
end;

function TIniFile.IsComment(Index: Integer): Boolean;
begin
  Result := TrimLeft(FLines[Index]).StartsWith(';');
end;

function TIniFile.IsEntry(Index: Integer): Boolean;
begin
  Result := (Trim(FLines.Names[Index]) <> '') and not IsComment(Index);
end;

function TIniFile.ValueAt(Index: Integer; KeepsQuotes: Boolean): string;
begin
  Result := Trim(FLines.ValueFromIndex[Index]);
  if StripQuotes and not KeepsQuotes and (Length(Result) > 1) and (Result[1] in ['"', '''']) and
    Result.EndsWith(Result[1]) then
    Result := Copy(Result, 2, Length(Result) - 2);
end;

function TIniFile.FindSection(const Section: string; out Heading, Stop: Integer): Boolean;
var
  Found: string;
begin
  Heading := 0;
  while (Heading < FLines.Count) and not (IsHeading(Heading, Found) and SameName(Found, Section)) do
    Inc(Heading);
  Result := Heading < FLines.Count;
  Stop := Heading + Ord(Result);
  while (Stop < FLines.Count) and not IsHeading(Stop, Found) do
    Inc(Stop);
end;

function TIniFile.FindEntry(const Section, Name: string): Integer;
var
  Heading, Stop: Integer;
begin
  FindSection(Section, Heading, Stop);
  for Result := Heading + 1 to Stop - 1 do
    if IsEntry(Result) and SameName(Trim(FLines.Names[Result]), Name) then
      Exit;
  Result := -1;
end;

procedure TIniFile.ReadSectionValues(const Section: string; Lines: TStrings; Wanted: TSectionValuesOptions);
const
  Asking: array[Boolean] of TSectionValuesOption = (svoIncludeInvalid, svoIncludeComments);
var
  Heading, Stop, I: Integer;
begin
  Lines.Clear;
  FindSection(Section, Heading, Stop);
  for I := Heading + 1 to Stop - 1 do
    if IsEntry(I) then
      Lines.Add(Trim(FLines.Names[I]) + '=' + ValueAt(I, svoIncludeQuotes in Wanted))
    else if (Trim(FLines[I]) <> '') and (Asking[IsComment(I)] in Wanted) then
      Lines.Add(Trim(FLines[I]));
end;

procedure TIniFile.Changed;
begin
  FDirty := True;
  if not FCacheUpdates then
    UpdateFile;
end;

procedure TIniFile.Load;
var
  I: Integer;
  Section: string;
begin
  if FStream <> nil then
    FLines.LoadFromStream(FStream, FEncoding)
  else if FileExists(FileName) then
    FLines.LoadFromFile(FileName, FEncoding);
  WriteBOM := (FLines.Encoding <> nil) and (FLines.Encoding <> TEncoding.Default) and (FEncoding = nil);
  for I := FLines.Count - 2 downto 0 do
    if EscapeLineFeeds and FLines[I].EndsWith('\') then
    begin
      FLines[I] := Copy(FLines[I], 1, Length(FLines[I]) - 1) + FLines[I + 1];
      FLines.Delete(I + 1);
    end;
  for I := FLines.Count - 1 downto 0 do
    if IsComment(I) and (ifoStripComments in Options) or
      not (IsComment(I) or IsEntry(I) or IsHeading(I, Section)) and (ifoStripInvalid in Options) then
      FLines.Delete(I);
end;

constructor TIniFile.Create(const AFileName: string; AOptions: TIniFileOptions);
begin
  inherited Create(AFileName, AOptions);
  StripQuotes := StripQuotes or not (Self is TMemIniFile);
  FCacheUpdates := Self is TMemIniFile;
  FLines := TStringList.Create;
  Load;
end;

constructor TIniFile.Create(AStream: TStream; AOptions: TIniFileOptions);
begin
  FStream := AStream;
  Create('', AOptions);
end;

destructor TIniFile.Destroy;
begin
  if FDirty and FCacheUpdates then
    UpdateFile;
  FLines.Free;
  inherited;
end;

function TIniFile.ReadString(const Section, Name, Default: string): string;
begin
  if FindEntry(Section, Name) < 0 then
    Exit(Default);
  Result := ValueAt(FindEntry(Section, Name));
end;

procedure TIniFile.WriteString(const Section, Name, Value: string);
var
  Heading, Stop: Integer;
begin
  if not FindSection(Section, Heading, Stop) then
  begin
    if (Stop > 0) and (Trim(FLines[Stop - 1]) <> '') then
      FLines.Add('');
    Stop := FLines.Add('[' + Section + ']') + 1;
  end;
  while Trim(FLines[Stop - 1]) = '' do
    Dec(Stop);
  if FindEntry(Section, Name) < 0 then
    FLines.Insert(Stop, Name + '=' + Value)
  else
    FLines[FindEntry(Section, Name)] := FLines.Names[FindEntry(Section, Name)] + '=' + Value;
  Changed;
end;

procedure TIniFile.ReadSection(const Section: string; Names: TStrings);
var
  I: Integer;
begin
  ReadSectionValues(Section, Names, []);
  for I := 0 to Names.Count - 1 do
    Names[I] := Names.Names[I];
end;

procedure TIniFile.ReadSectionValues(const Section: string; Lines: TStrings);
begin
  ReadSectionValues(Section, Lines, [svoIncludeInvalid]);
end;

procedure TIniFile.ReadSections(Sections: TStrings);
var
  I: Integer;
  Section: string;
begin
  Sections.Clear;
  for I := 0 to FLines.Count - 1 do
    if IsHeading(I, Section) then
      Sections.Add(Section);
end;

procedure TIniFile.EraseSection(const Section: string);
var
  Heading, Stop, I: Integer;
begin
  if not FindSection(Section, Heading, Stop) then
    Exit;
  for I := Stop - 1 downto Heading do
    FLines.Delete(I);
  Changed;
end;

procedure TIniFile.DeleteKey(const Section, Name: string);
begin
  if FindEntry(Section, Name) < 0 then
    Exit;
  FLines.Delete(FindEntry(Section, Name));
  Changed;
end;

procedure TIniFile.UpdateFile;
begin
  FDirty := False;
  if FStream <> nil then
  begin
    FStream.Size := 0;
    FLines.SaveToStream(FStream);
  end
  else if FileName <> '' then
  begin
    ForceDirectories(ExtractFilePath(ExpandFileName(FileName)));
    FLines.SaveToFile(FileName);
  end;
end;

procedure TMemIniFile.Clear;
begin
  FLines.Clear;
end;

procedure TMemIniFile.GetStrings(Lines: TStrings);
begin
  Lines.AddStrings(FLines);
end;

procedure TMemIniFile.SetStrings(Lines: TStrings);
begin
  FLines.Assign(Lines);
end;

procedure TMemIniFile.Rename(const AFileName: string; Reload: Boolean);
begin
  FFileName := AFileName;
  FStream := nil;
  if Reload then
    Load;
end;

constructor TCustomIniFile.Create(const AFileName: string; AEscapeLineFeeds: Boolean);
begin
  if AEscapeLineFeeds then
    Create(AFileName, [ifoEscapeLineFeeds])
  else
    Create(AFileName);
end;

constructor TCustomIniFile.Create(const AFileName: string; AEncoding: TEncoding; AOptions: TIniFileOptions);
begin
  Create(AFileName, AEncoding, False, AOptions);
end;

constructor TCustomIniFile.Create(const AFileName: string; AEncoding: TEncoding; AOwnsEncoding: Boolean;
  AOptions: TIniFileOptions);
begin
  FEncoding := AEncoding;
  FOwnsEncoding := AOwnsEncoding;
  Create(AFileName, AOptions);
end;

destructor TCustomIniFile.Destroy;
begin
  if FOwnsEncoding then
    FEncoding.Free;
  inherited;
end;

procedure TCustomIniFile.SetBoolStringValues(Meaning: Boolean; const Values: array of string);
var
  Value: string;
  Listed: TStringArray;
begin
  Listed := nil;
  for Value in Values do
    Insert(Value, Listed, Length(Listed));
  if Meaning then
    FTrueStrings := Listed
  else
    FFalseStrings := Listed;
end;

function TCustomIniFile.ReadBinaryStream(const Section, Name: string; Target: TStream): Integer;
var
  Bytes: string;
begin
  Bytes := XorDecode('', ReadString(Section, Name, ''));
  Target.WriteBuffer(PChar(Bytes)^, Length(Bytes));
  Result := Length(Bytes);
end;

procedure TCustomIniFile.WriteBinaryStream(const Section, Name: string; Source: TStream);
var
  Bytes: string;
begin
  Bytes := StringOfChar(#0, Source.Size - Source.Position);
  Source.ReadBuffer(PChar(Bytes)^, Length(Bytes));
  WriteString(Section, Name, UpperCase(XorEncode('', Bytes)));
end;

function TIniFile.GetWriteBOM: Boolean;
begin
  Result := FLines.WriteBOM;
end;

procedure TIniFile.SetWriteBOM(Value: Boolean);
begin
  FLines.WriteBOM := Value;
end;

constructor TIniFile.Create(AStream: TStream; AEscapeLineFeeds: Boolean);
begin
  FStream := AStream;
  Create('', AEscapeLineFeeds);
end;

constructor TIniFile.Create(AStream: TStream; AEncoding: TEncoding; AOptions: TIniFileOptions);
begin
  FStream := AStream;
  Create('', AEncoding, AOptions);
end;

procedure TIniFile.ReadSectionRaw(const Section: string; Lines: TStrings);
begin
  ReadSectionValues(Section, Lines, [svoIncludeComments, svoIncludeInvalid, svoIncludeQuotes]);
end;

end.
