{ Components go to the binary form, to text, back to the binary form, and into new components. }
program ComponentStreaming;

{$mode objfpc}{$H+}

uses
  SysUtils, Classes, Variants;

type
  TShade = (shLight, shMedium, shDark);
  TShades = set of TShade;
  TColour = type LongInt;

  TPen = class(TPersistent)
  private
    FWidth: Integer;
  published
    property Width: Integer read FWidth write FWidth default 0;
  end;

  TColumn = class(TCollectionItem)
  private
    FTitle: string;
  published
    property Title: string read FTitle write FTitle;
  end;

  TPart = class(TComponent)
  private
    FCount, FPlain: Integer;
    FBig: Int64;
    FRatio: Double;
    FCaption: string;
    FWide: UnicodeString;
    FLetter: Char;
    FShown: Boolean;
    FShade: TShade;
    FShades: TShades;
    FColour: TColour;
    FAny: Variant;
    FPen: TPen;
    FLines: TStrings;
    FColumns: TCollection;
    FPartner: TPart;
    FOnClick: TNotifyEvent;
    FBlob: string;
    procedure ReadBlob(Stream: TStream);
    procedure WriteBlob(Stream: TStream);
  protected
    procedure DefineProperties(Filer: TFiler); override;
    procedure Loaded; override;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
  published
    property Count: Integer read FCount write FCount default 7;
    property Plain: Integer read FPlain write FPlain;
    property Big: Int64 read FBig write FBig;
    property Ratio: Double read FRatio write FRatio;
    property Caption: string read FCaption write FCaption;
    property Wide: UnicodeString read FWide write FWide;
    property Letter: Char read FLetter write FLetter default #0;
    property Shown: Boolean read FShown write FShown default False;
    property Shade: TShade read FShade write FShade default shLight;
    property Shades: TShades read FShades write FShades default [];
    property Colour: TColour read FColour write FColour default 0;
    property Any: Variant read FAny write FAny;
    property Pen: TPen read FPen write FPen;
    property Lines: TStrings read FLines write FLines;
    property Columns: TCollection read FColumns write FColumns;
    property Partner: TPart read FPartner write FPartner;
    property OnClick: TNotifyEvent read FOnClick write FOnClick;
  end;

  TWhole = class(TComponent)
  protected
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
  published
    First, Second: TPart;
    procedure Clicked(Sender: TObject);
  end;

const
  Colours: array[0..0] of TIdentMapEntry = ((Value: 255; Name: 'Red'));

function ColourOf(const Name: string; var Value: LongInt): Boolean;
begin
  Result := IdentToInt(Name, Value, Colours);
end;

function NameOf(Value: LongInt; var Name: string): Boolean;
begin
  Result := IntToIdent(Value, Name, Colours);
end;

constructor TPart.Create(AOwner: TComponent);
begin
  inherited;
  FCount := 7;
  FPen := TPen.Create;
  FLines := TStringList.Create;
  FColumns := TCollection.Create(TColumn);
end;

destructor TPart.Destroy;
begin
  FPen.Free;
  FLines.Free;
  FColumns.Free;
  inherited;
end;

procedure TPart.ReadBlob(Stream: TStream);
begin
  FBlob := Stream.ReadAnsiString;
end;

procedure TPart.WriteBlob(Stream: TStream);
begin
  Stream.WriteAnsiString(FBlob);
end;

procedure TPart.DefineProperties(Filer: TFiler);
begin
  Filer.DefineBinaryProperty('Blob', @ReadBlob, @WriteBlob, (FBlob <> '') and (Filer.Ancestor = nil));
end;

procedure TPart.Loaded;
begin
  inherited;
  WriteLn('loaded ', Name, ' with a partner: ', Partner <> nil);
end;

procedure TWhole.GetChildren(Proc: TGetChildProc; Root: TComponent);
var
  Each: TComponent;
begin
  for Each in Self do
    Proc(Each);
end;

procedure TWhole.Clicked(Sender: TObject);
begin
  WriteLn('clicked ', TComponent(Sender).Name, ' in ', Name);
end;

function AsText(Whole, Ancestor: TComponent): string;
var
  Binary, Written: TStringStream;
begin
  Binary := TStringStream.Create('');
  Written := TStringStream.Create('');
  Binary.WriteDescendent(Whole, Ancestor);
  Binary.Position := 0;
  ObjectBinaryToText(Binary, Written);
  Result := Written.DataString;
  Binary.Free;
  Written.Free;
end;

function FromText(const S: string): TWhole;
var
  Binary, Written: TStringStream;
begin
  Binary := TStringStream.Create('');
  Written := TStringStream.Create(S);
  Result := TWhole.Create(nil);
  try
    ObjectTextToBinary(Written, Binary);
    Binary.Position := 0;
    Binary.ReadComponent(Result);
  except
    on E: EReadError do
      WriteLn(E.Message);
    on E: EParserError do
      WriteLn(Copy(E.Message, 1, Pos(',', E.Message)));
    on E: EClassNotFound do
      WriteLn(E.Message);
  end;
  Binary.Free;
  Written.Free;
end;

var
  Whole, Twin: TWhole;
begin
  RegisterIntegerConsts(TypeInfo(TColour), @ColourOf, @NameOf);
  Whole := TWhole.Create(nil);
  Whole.Name := 'Whole';
  TPart.Create(Whole).Name := 'First';
  TPart.Create(Whole).Name := 'Second';
  with Whole.First do
  begin
    Count := -40000;
    Big := 1 shl 40;
    Caption := 'it''s'#9'here';
    Wide := 'a'#$20AC;
    Letter := 'x';
    Shown := True;
    Shade := shDark;
    Shades := [shLight, shDark];
    Colour := 255;
    Any := 12;
    Pen.Width := 3;
    Lines.CommaText := 'one,two';
    TColumn(Columns.Add).Title := 'left';
    Columns.Add;
    Partner := Whole.Second;
    OnClick := @Whole.Clicked;
    FBlob := StringOfChar('z', 30);
  end;
  Write(AsText(Whole, nil));
  Whole.Second.Ratio := -0.1;
  Twin := FromText(AsText(Whole, nil));
  WriteLn('the same: ', AsText(Twin, nil) = AsText(Whole, nil), ' ', Twin.Second.Ratio: 0: 15);
  WriteLn('its own partner: ', Twin.First.Partner = Twin.Second);
  Twin.First.OnClick(Twin.First);
  Twin.First.Count := 7;
  Twin.First.Partner := nil;
  Twin.Second.Lines.Add('new');
  Write(AsText(Twin, Whole));
  Twin.Free;
  Whole.Free;
  FromText('object W: TWhole object P: TPart Missing = 1 end end').Free;
  FromText('object W: TWhole object P: TPart Shade = shNone end end').Free;
  FromText('object W: TWhole object P: TOther end end').Free;
  FromText('object W: TWhole'#10'Tag 1 end').Free;
end.
