{ Streams, and those on files. A descendant overrides either Seek, and either SetSize. }

procedure TStream.InvalidSeek;
begin
  raise EStreamError.CreateFmt(SStreamNoSeek, [ClassName]);
end;

function TStream.GetPosition: Int64;
begin
  Result := Seek(0, soCurrent);
end;

procedure TStream.SetPosition(const NewPosition: Int64);
begin
  Seek(NewPosition, soBeginning);
end;

function TStream.GetSize: Int64;
var
  Before: Int64;
begin
  Before := Seek(0, soCurrent);
  Result := Seek(0, soEnd);
  Seek(Before, soBeginning);
end;

procedure TStream.SetSize64(const NewSize: Int64);
begin
  SetSize(NewSize);
end;

procedure TStream.SetSize(NewSize: LongInt);
begin
end;

procedure TStream.SetSize(const NewSize: Int64);
begin
  if NewSize <> LongInt(NewSize) then
    raise ERangeError.Create(SStreamSetSize);
  SetSize(LongInt(NewSize));
end;

procedure TStream.ReadNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoReading, [ClassName]);
end;

procedure TStream.WriteNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoWriting, [ClassName]);
end;

procedure TStream.Discard(const Count: Int64);
var
  Buffer: array[0..4095] of Byte;
  I: Int64;
begin
  for I := 1 to Count div SizeOf(Buffer) do
    ReadBuffer(Buffer, SizeOf(Buffer));
  ReadBuffer(Buffer, Count mod SizeOf(Buffer));
end;

procedure TStream.FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Pos: Int64);
begin
  if Origin = soBeginning then
    Dec(Offset, Pos);
  if (Offset < 0) or (Origin = soEnd) then
    InvalidSeek;
  Discard(Offset);
end;

function TStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := 0;
  ReadNotImplemented;
end;

function TStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Result := 0;
  WriteNotImplemented;
end;

function TStream.Seek(Offset: LongInt; Origin: Word): LongInt;
begin
  if FIsSeeking then
    InvalidSeek;
  Result := Seek(Int64(Offset), TSeekOrigin(Origin));
end;

function TStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  if Offset <> LongInt(Offset) then
    InvalidSeek;
  FIsSeeking := True;
  try
    Result := Seek(LongInt(Offset), Word(Ord(Origin)));
  finally
    FIsSeeking := False;
  end;
end;

procedure TStream.ReadBuffer(var Buffer; Count: LongInt);
var
  Done, Step: LongInt;
begin
  Done := 0;
  while Done < Count do
  begin
    Step := Read(PByte(@Buffer)[Done], Count - Done);
    if Step <= 0 then
      raise EReadError.Create(SReadError);
    Inc(Done, Step);
  end;
end;

procedure TStream.WriteBuffer(const Buffer; Count: LongInt);
var
  Done, Step: LongInt;
begin
  Done := 0;
  while Done < Count do
  begin
    Step := Write(PByte(@Buffer)[Done], Count - Done);
    if Step <= 0 then
      raise EWriteError.Create(SWriteError);
    Inc(Done, Step);
  end;
end;

function TStream.CopyFrom(Source: TStream; Count: Int64): Int64;
var
  Buffer: array[0..32767] of Byte;
  Step: LongInt;
begin
  Result := 0;
  if Count = 0 then
    Source.Position := 0;
  repeat
    Step := SizeOf(Buffer);
    if (Count <> 0) and (Count - Result < Step) then
      Step := Count - Result;
    if Count = 0 then
      Step := Source.Read(Buffer, Step)
    else
      Source.ReadBuffer(Buffer, Step);
    WriteBuffer(Buffer, Step);
    Inc(Result, Step);
  until Step <= 0;
end;

function TStream.ReadByte: Byte;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadWord: Word;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadDWord: Cardinal;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadQWord: QWord;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadAnsiString: string;
begin
  Result := '';
  SetLength(Result, LongInt(ReadDWord));
  ReadBuffer(Pointer(Result)^, Length(Result));
end;

procedure TStream.WriteByte(Value: Byte);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteWord(Value: Word);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteDWord(Value: Cardinal);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteQWord(Value: QWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteAnsiString(const S: string);
begin
  WriteDWord(Length(S));
  WriteBuffer(Pointer(S)^, Length(S));
end;

constructor TOwnerStream.Create(ASource: TStream);
begin
  FSource := ASource;
end;

destructor TOwnerStream.Destroy;
begin
  if FOwner then
    FSource.Free;
  inherited;
end;

procedure THandleStream.SetSize(NewSize: LongInt);
begin
  SetSize(Int64(NewSize));
end;

procedure THandleStream.SetSize(const NewSize: Int64);
begin
  Position := NewSize;
  if not FileTruncate(FHandle, NewSize) then
    raise EInOutError.Create(SStreamSetSize);
end;

constructor THandleStream.Create(AHandle: THandle);
begin
  FHandle := AHandle;
end;

function THandleStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := FileRead(FHandle, Buffer, Count);
  Inc(Result, Ord(Result < 0));
end;

function THandleStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Result := FileWrite(FHandle, Buffer, Count);
  Inc(Result, Ord(Result < 0));
end;

function THandleStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := FileSeek(FHandle, Offset, Ord(Origin));
end;

constructor TFileStream.Create(const AFileName: string; Mode: Word; Rights: Cardinal);
var
  Complaint: string;
begin
  FFileName := AFileName;
  if Mode and fmCreate = 0 then
    FHandle := FileOpen(AFileName, Mode)
  else
    FHandle := FileCreate(AFileName, Mode and $F0, Rights);
  if FHandle <> feInvalidHandle then
    Exit;
  Complaint := SysErrorMessage(GetLastOSError);
  if Mode and fmCreate = 0 then
    raise EFOpenError.CreateFmt(SFOpenErrorEx, [AFileName, Complaint]);
  raise EFCreateError.CreateFmt(SFCreateErrorEx, [AFileName, Complaint]);
end;

destructor TFileStream.Destroy;
begin
  FileClose(FHandle);
  inherited;
end;

function TFileStream.Flush: Boolean;
begin
  Result := FileFlush(FHandle);
end;
