{ TStrings: everything that can be done with a list of strings, whatever holds them. }

constructor TStringsEnumerator.Create(AStrings: TStrings);
begin
  FStrings := AStrings;
  FPosition := -1;
end;

function TStringsEnumerator.GetCurrent: string;
begin
  Result := FStrings[FPosition];
end;

function TStringsEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FStrings.Count;
end;

function TStrings.GetName(Index: Integer): string;
var
  Value: string;
begin
  GetNameValue(Index, Result, Value);
end;

function TStrings.GetValueFromIndex(Index: Integer): string;
var
  Name: string;
begin
  GetNameValue(Index, Name, Result);
end;

procedure TStrings.SetValueFromIndex(Index: Integer; const Value: string);
begin
  if Value = '' then
    Delete(Index)
  else if Index < 0 then
    AddPair('', Value)
  else
    Put(Index, GetName(Index) + FNameValueSeparator + Value);
end;

function TStrings.GetValue(const Name: string): string;
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    Exit('');
  Result := GetValueFromIndex(Index);
end;

procedure TStrings.SetValue(const Name, Value: string);
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    AddPair(Name, Value)
  else
    Put(Index, Name + FNameValueSeparator + Value);
end;

function TStrings.Joined(Separator, Quote: Char; IsStrict: Boolean): string;
var
  Special: TSysCharSet;
  NeedsQuotes: Boolean;
  Item: string;
  C: Char;
  I: Integer;
begin
  Special := [#0, Separator, Quote];
  if not IsStrict then
    Special := Special + [#1..' '];
  Result := '';
  for I := 0 to Count - 1 do
  begin
    Item := Get(I);
    NeedsQuotes := FAlwaysQuote or ((Item = '') and (Count = 1));
    for C in Item do
      NeedsQuotes := NeedsQuotes or (C in Special);
    if NeedsQuotes and (Quote <> #0) then
      Item := AnsiQuotedStr(Item, Quote);
    if I > 0 then
      Result := Result + Separator;
    Result := Result + Item;
  end;
end;

procedure TStrings.AddSplit(const S: string; Separator, Quote: Char; IsStrict: Boolean);
var
  P, Start, Stop: PChar;
  Item: string;

  procedure SkipBlanks;
  begin
    while not IsStrict and (P < Stop) and (P^ <= ' ') do
      Inc(P);
  end;

begin
  P := PChar(S);
  Stop := P + Length(S);
  SkipBlanks;
  while P < Stop do
  begin
    Start := P;
    if (P^ = Quote) and (Quote <> #0) then
      Item := AnsiExtractQuotedStr(P, Quote)
    else
    begin
      while (P < Stop) and (P^ <> Separator) and (IsStrict or (P^ > ' ')) do
        Inc(P);
      SetString(Item, Start, P - Start);
    end;
    Add(Item);
    SkipBlanks;
    if (P < Stop) and (P^ = Separator) then
    begin
      Inc(P);
      SkipBlanks;
      if P = Stop then
        Add('');
    end;
  end;
end;

procedure TStrings.ReplaceBySplit(const S: string; Separator, Quote: Char; IsStrict: Boolean);
begin
  BeginUpdate;
  try
    Clear;
    AddSplit(S, Separator, Quote, IsStrict);
  finally
    EndUpdate;
  end;
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(',', '"', False);
end;

procedure TStrings.SetCommaText(const Value: string);
begin
  ReplaceBySplit(Value, ',', '"', FStrictDelimiter);
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(FDelimiter, FQuoteChar, FStrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const Value: string);
begin
  ReplaceBySplit(Value, FDelimiter, FQuoteChar, FStrictDelimiter);
end;

function TStrings.GetTrailingLineBreak: Boolean;
begin
  Result := not FSkipLastLineBreak;
end;

procedure TStrings.SetTrailingLineBreak(Value: Boolean);
begin
  FSkipLastLineBreak := not Value;
end;

function TStrings.GetUseLocale: Boolean;
begin
  Result := not FIgnoresLocale;
end;

procedure TStrings.SetUseLocale(Value: Boolean);
begin
  FIgnoresLocale := not Value;
end;

function TStrings.GetOptions: TStringsOptions;

  procedure Note(Option: TStringsOption; IsOn: Boolean);
  begin
    if IsOn then
      Include(Result, Option);
  end;

begin
  Result := [];
  Note(soStrictDelimiter, FStrictDelimiter);
  Note(soWriteBOM, FWriteBOM);
  Note(soTrailingLineBreak, TrailingLineBreak);
  Note(soUseLocale, UseLocale);
  Note(soPreserveBOM, FPreservesBOM);
end;

procedure TStrings.SetOptions(Value: TStringsOptions);
begin
  FStrictDelimiter := soStrictDelimiter in Value;
  FWriteBOM := soWriteBOM in Value;
  TrailingLineBreak := soTrailingLineBreak in Value;
  UseLocale := soUseLocale in Value;
  FPreservesBOM := soPreserveBOM in Value;
end;

procedure TStrings.Error(const Msg: PString; Data: Integer);
begin
  Error(Msg^, Data);
end;

procedure TStrings.Error(const Msg: string; Data: Integer);
begin
  raise EStringListError.CreateFmt(Msg, [Data]);
end;

function TStrings.GetCapacity: Integer;
begin
  Result := Count;
end;

function TStrings.GetObject(Index: Integer): TObject;
begin
  Result := nil;
end;

procedure TStrings.Put(Index: Integer; const S: string);
var
  Kept: TObject;
begin
  Kept := GetObject(Index);
  Delete(Index);
  InsertObject(Index, S, Kept);
end;

procedure TStrings.PutObject(Index: Integer; AObject: TObject);
begin
end;

procedure TStrings.SetCapacity(NewCapacity: Integer);
begin
end;

procedure TStrings.SetUpdateState(Updating: Boolean);
begin
end;

function TStrings.GetTextStr: string;
const
  Breaks: array[TTextLineBreakStyle] of string = (#10, #13#10, #13);
var
  Ending: string;
  I: Integer;
begin
  Ending := BoolToStr(FLineBreak = sLineBreak, Breaks[FLineBreakStyle], FLineBreak);
  Result := '';
  for I := 0 to Count - 1 do
    Result := Result + Get(I) + Ending;
  if FSkipLastLineBreak and (Count > 0) then
    SetLength(Result, Length(Result) - Length(Ending));
end;

procedure TStrings.SetTextStr(const Value: string);
begin
  BeginUpdate;
  try
    Clear;
    AddText(Value);
  finally
    EndUpdate;
  end;
end;

function TStrings.DoCompareText(const S1, S2: string): PtrInt;
begin
  if FIgnoresLocale then
    Exit(CompareText(S1, S2));
  Result := AnsiCompareText(S1, S2);
end;

function TStrings.CompareStrings(const S1, S2: string): Integer;
begin
  Result := DoCompareText(S1, S2);
end;

procedure TStrings.CheckSpecialChars;
begin
end;

class function TStrings.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  with TStrings(Result) do
  begin
    FDelimiter := ',';
    FQuoteChar := '"';
    FNameValueSeparator := '=';
    FLineBreak := sLineBreak;
    FLineBreakStyle := DefaultTextLineBreakStyle;
    FPreservesBOM := True;
  end;
end;

procedure TStrings.InsertObject(Index: Integer; const S: string; AObject: TObject);
begin
  Insert(Index, S);
  PutObject(Index, AObject);
end;

function TStrings.Add(const S: string): Integer;
begin
  Result := Count;
  Insert(Result, S);
end;

function TStrings.Add(const Pattern: string; const Args: array of const): Integer;
begin
  Result := Add(Format(Pattern, Args));
end;

function TStrings.AddObject(const S: string; AObject: TObject): Integer;
begin
  Result := Add(S);
  PutObject(Result, AObject);
end;

function TStrings.AddObject(const Pattern: string; const Args: array of const; AObject: TObject): Integer;
begin
  Result := AddObject(Format(Pattern, Args), AObject);
end;

function TStrings.AddPair(const Name, Value: string; AObject: TObject): TStrings;
begin
  Result := Self;
  AddObject(Name + FNameValueSeparator + Value, AObject);
end;

procedure TStrings.Append(const S: string);
begin
  Add(S);
end;

procedure TStrings.AddStrings(Source: TStrings);
begin
  AddStrings(Source, False);
end;

procedure TStrings.AddStrings(Source: TStrings; ClearFirst: Boolean);
var
  I: Integer;
begin
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    for I := 0 to Source.Count - 1 do
      AddObject(Source[I], Source.Objects[I]);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddStrings(const Source: array of string; ClearFirst: Boolean);
var
  S: string;
begin
  if ClearFirst then
    Clear;
  for S in Source do
    Add(S);
end;

procedure TStrings.AddStrings(const Source: array of string);
begin
  AddStrings(Source, False);
end;

procedure TStrings.SetStrings(const Source: array of string);
begin
  AddStrings(Source, True);
end;

procedure TStrings.SetStrings(Source: TStrings);
begin
  AddStrings(Source, True);
end;

procedure TStrings.AddText(const S: string);
var
  Start, Stop, Gap: SizeInt;
begin
  Start := 1;
  while Start <= Length(S) do
  begin
    if FLineBreak = sLineBreak then
    begin
      Stop := Start;
      while (Stop <= Length(S)) and not (S[Stop] in [#10, #13]) do
        Inc(Stop);
      Gap := 1 + Ord((Stop < Length(S)) and (S[Stop] = #13) and (S[Stop + 1] = #10));
    end
    else
    begin
      Stop := Pos(FLineBreak, S, Start);
      Gap := Length(FLineBreak);
      if Stop = 0 then
        Stop := Length(S) + 1;
    end;
    Add(Copy(S, Start, Stop - Start));
    Start := Stop + Gap;
  end;
end;

procedure TStrings.AddCommaText(const S: string);
begin
  AddSplit(S, ',', '"', FStrictDelimiter);
end;

procedure TStrings.AddDelimitedText(const S: string);
begin
  AddSplit(S, FDelimiter, FQuoteChar, FStrictDelimiter);
end;

procedure TStrings.AddDelimitedText(const S: string; Separator: Char; IsStrict: Boolean);
begin
  AddSplit(S, Separator, FQuoteChar, IsStrict);
end;

procedure TStrings.Assign(Source: TPersistent);
begin
  if not (Source is TStrings) then
    inherited
  else if Source <> Self then
  begin
    FDelimiter := TStrings(Source).FDelimiter;
    FQuoteChar := TStrings(Source).FQuoteChar;
    FNameValueSeparator := TStrings(Source).FNameValueSeparator;
    FLineBreak := TStrings(Source).FLineBreak;
    FLineBreakStyle := TStrings(Source).FLineBreakStyle;
    SetStrings(TStrings(Source));
  end;
end;

procedure TStrings.BeginUpdate;
begin
  if FUpdateCount = 0 then
    SetUpdateState(True);
  Inc(FUpdateCount);
end;

procedure TStrings.EndUpdate;
begin
  Dec(FUpdateCount, Ord(FUpdateCount > 0));
  if FUpdateCount = 0 then
    SetUpdateState(False);
end;

function TStrings.Equals(Other: TObject): Boolean;
var
  I: Integer;
begin
  Result := (Other is TStrings) and (TStrings(Other).Count = Count);
  for I := 0 to Count - 1 do
    Result := Result and (Get(I) = TStrings(Other)[I]);
end;

procedure TStrings.Exchange(Index1, Index2: Integer);
var
  S: string;
  Held: TObject;
begin
  S := Get(Index1);
  Held := GetObject(Index1);
  Put(Index1, Get(Index2));
  PutObject(Index1, GetObject(Index2));
  Put(Index2, S);
  PutObject(Index2, Held);
end;

procedure TStrings.Move(CurIndex, NewIndex: Integer);
var
  S: string;
  Held: TObject;
begin
  Get(NewIndex);
  S := Get(CurIndex);
  Held := GetObject(CurIndex);
  PutObject(CurIndex, nil);
  Delete(CurIndex);
  InsertObject(NewIndex, S, Held);
end;

function TStrings.Pop: string;
begin
  Result := '';
  if Count = 0 then
    Exit;
  Result := Get(Count - 1);
  Delete(Count - 1);
end;

function TStrings.Shift: string;
begin
  Result := '';
  if Count = 0 then
    Exit;
  Result := Get(0);
  Delete(0);
end;

function TStrings.ExtractName(const S: string): string;
begin
  Result := Copy(S, 1, Pos(FNameValueSeparator, S) - 1);
end;

procedure TStrings.GetNameValue(Index: Integer; out Name, Value: string);
var
  S: string;
  At: SizeInt;
begin
  S := Get(Index);
  At := Pos(FNameValueSeparator, S);
  Name := Copy(S, 1, At - 1);
  Value := '';
  if (At > 0) or (FMissingSeparatorAction = mnvaValue) then
    Value := Copy(S, At + 1, MaxInt)
  else if FMissingSeparatorAction = mnvaName then
    Name := S
  else if FMissingSeparatorAction = mnvaError then
    Error('No name=value pair at position %d.', Index);
end;

function TStrings.GetEnumerator: TStringsEnumerator;
begin
  Result := TStringsEnumerator.Create(Self);
end;

function TStrings.GetText: PChar;
begin
  Result := StrNew(PChar(Text));
end;

procedure TStrings.SetText(Source: PChar);
begin
  Text := Source;
end;

function TStrings.IndexOf(const S: string): Integer;
begin
  Result := IndexOf(S, 0);
end;

function TStrings.LastIndexOf(const S: string): Integer;
begin
  Result := LastIndexOf(S, Count - 1);
end;

function TStrings.LastIndexOf(const S: string; Start: Integer): Integer;
begin
  if Start < 0 then
    Inc(Start, Count);
  for Result := Start downto 0 do
    if (Result < Count) and (CompareStrings(Get(Result), S) = 0) then
      Exit;
  Result := -1;
end;

function TStrings.IndexOf(const S: string; Start: Integer): Integer;
begin
  if Start < 0 then
    Inc(Start, Count);
  for Result := Start * Ord(Start > 0) to Count - 1 do
    if CompareStrings(Get(Result), S) = 0 then
      Exit;
  Result := -1;
end;

function TStrings.IndexOfName(const Name: string): Integer;
begin
  for Result := 0 to Count - 1 do
    if (Pos(FNameValueSeparator, Get(Result)) > 0) and (CompareStrings(ExtractName(Get(Result)), Name) = 0) then
      Exit;
  Result := -1;
end;

function TStrings.IndexOfObject(AObject: TObject): Integer;
begin
  for Result := 0 to Count - 1 do
    if GetObject(Result) = AObject then
      Exit;
  Result := -1;
end;

function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings;
  AddEmptyStrings: Boolean): Integer;
var
  Start: PChar;
  Quote: Char;
  Part: string;
begin
  Result := 0;
  Separators := Separators + [#10, #13];
  while (Content <> nil) and (Content^ <> #0) do
  begin
    while Content^ in WhiteSpace - Separators - [#0] do
      Inc(Content);
    Start := Content;
    Quote := #0;
    while (Content^ <> #0) and ((Quote <> #0) or not (Content^ in Separators)) do
    begin
      if Content^ = Quote then
        Quote := #0
      else if (Quote = #0) and (Content^ in ['"', '''']) then
        Quote := Content^;
      Inc(Content);
    end;
    SetString(Part, Start, Content - Start);
    Inc(Content, Ord(Content^ <> #0));
    if (Part = '') and not AddEmptyStrings then
      Continue;
    if Strings <> nil then
      Strings.Add(Part);
    Inc(Result);
  end;
end;
