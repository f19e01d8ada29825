{ Objects that hear of the changes in a list or a persistent object. }

function AsObserver(Candidate: TObject): IFPObserver;
begin
  if not Candidate.GetInterface(SGUIDObserver, Result) then
    raise EObserver.CreateFmt(SErrNotObserver, [Candidate.ClassName]);
end;

procedure TObserverSet.Attach(Observer: TObject);
begin
  Insert(AsObserver(Observer), FObservers, Length(FObservers));
end;

procedure TObserverSet.Detach(Observer: TObject);
var
  I: Integer;
begin
  for I := High(FObservers) downto 0 do
    if FObservers[I] = AsObserver(Observer) then
    begin
      Delete(FObservers, I, 1);
      Exit;
    end;
end;

procedure TObserverSet.Notify(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
var
  I: Integer;
begin
  { An observer may detach itself as it is told. }
  for I := High(FObservers) downto 0 do
    if I < Length(FObservers) then
      FObservers[I].FPOObservedChanged(Sender, Operation, Data);
end;
