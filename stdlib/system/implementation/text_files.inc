{ Opening and closing text files. A device replaces the four functions of the TextRec. }

type
  TTextFunc = procedure(var T: TextRec);

procedure FlushIfOpen(var T: TextRec);
begin
  if (T.Mode = fmOutput) and (T.BufPos > 0) then
    TTextFunc(T.InOutFunc)(T);
end;

procedure FillFromHandle(var T: TextRec);
begin
  { A prompt must be out before the program waits for its answer. }
  if T.Handle = StdInputHandle then
    FlushIfOpen(TextRec(Output));
  T.BufEnd := OsRead(T.Handle, T.BufPtr, T.BufSize);
  T.BufPos := 0;
end;

procedure DrainToHandle(var T: TextRec);
begin
  if OsWrite(T.Handle, T.BufPtr, T.BufPos) < T.BufPos then
    InOutRes := IoWriteFailed;
  T.BufPos := 0;
end;

procedure CloseTextHandle(var T: TextRec);
begin
  OsClose(T.Handle);
  T.Handle := UnusedHandle;
end;

procedure AttachHandle(var T: TextRec; Handle: THandle);
begin
  T.Handle := Handle;
  T.CloseFunc := @CloseTextHandle;
  T.FlushFunc := nil;
  T.InOutFunc := @FillFromHandle;
  if T.Mode = fmInput then
    Exit;
  T.Mode := fmOutput;
  T.InOutFunc := @DrainToHandle;
  if OsIsDevice(Handle) then
    T.FlushFunc := @DrainToHandle;
end;

procedure OpenTextHandle(var T: TextRec);
var
  Path: TPathBuffer;
  Kind: TOpenKind;
begin
  case T.Mode of
    fmInput: Kind := okRead;
    fmOutput: Kind := okCreateWrite;
  else
    Kind := okAppend;
  end;
  if T.Name[0] <> #0 then
    AttachHandle(T, OsOpen(LoadName(T.Name, Path), Kind))
  else if Kind = okRead then
    AttachHandle(T, StdInputHandle)
  else
    AttachHandle(T, StdOutputHandle);
end;

procedure PrepareText(out T: TextRec; Mode: LongInt);
begin
  FillChar(T, SizeOf(T), 0);
  T.Handle := UnusedHandle;
  T.Mode := Mode;
  T.BufSize := TextRecBufSize;
  T.BufPtr := @T.Buffer;
  T.LineEnd[0] := Chr(1 + Ord(DefaultTextLineBreakStyle = tlbsCRLF));
  T.LineEnd[1] := #13;
  if DefaultTextLineBreakStyle <> tlbsCR then
    T.LineEnd[Length(T.LineEnd)] := #10;
end;

procedure OpenText(var F: Text; Mode: LongInt);
begin
  if not Require((TextRec(F).Mode >= fmClosed) and (TextRec(F).Mode <= fmInOut), IoNotAssigned) then
    Exit;
  if TextRec(F).Mode <> fmClosed then
    Close(F);
  TextRec(F).Mode := Mode;
  TextRec(F).BufPos := 0;
  TextRec(F).BufEnd := 0;
  { The standard files start without one, so that a program that opens nothing does not contain it. }
  if TextRec(F).OpenFunc = nil then
    TextRec(F).OpenFunc := @OpenTextHandle;
  TTextFunc(TextRec(F).OpenFunc)(TextRec(F));
  if InOutRes <> 0 then
    TextRec(F).Mode := fmClosed;
end;

procedure OpenStandardFile(out F: Text; Mode: LongInt; Handle: THandle); noinline;
begin
  PrepareText(TextRec(F), Mode);
  AttachHandle(TextRec(F), Handle);
end;

procedure OpenStandardFiles;
begin
  OpenStandardFile(Input, fmInput, StdInputHandle);
  OpenStandardFile(Output, fmOutput, StdOutputHandle);
  OpenStandardFile(StdOut, fmOutput, StdOutputHandle);
  OpenStandardFile(ErrOutput, fmOutput, StdErrorHandle);
  OpenStandardFile(StdErr, fmOutput, StdErrorHandle);
end;

procedure FlushStandardFiles;
begin
  FlushIfOpen(TextRec(Output));
  FlushIfOpen(TextRec(StdOut));
  FlushIfOpen(TextRec(ErrOutput));
  FlushIfOpen(TextRec(StdErr));
end;

{ A thread that C has started gets its standard files as it first uses one. Nothing flushes them when it ends. }
procedure OpenStandardFilesLate;
begin
  OpenStandardFiles;
  TextRec(Output).FlushFunc := @DrainToHandle;
  TextRec(StdOut).FlushFunc := @DrainToHandle;
  TextRec(ErrOutput).FlushFunc := @DrainToHandle;
  TextRec(StdErr).FlushFunc := @DrainToHandle;
end;

function RefuseMode(constref T: TextRec; Mode: LongInt): Boolean;
begin
  if TextRec(Output).Mode = 0 then
    OpenStandardFilesLate;
  if (T.Mode = Mode) and (InOutRes = 0) then
    Exit(True);
  case T.Mode of
    fmInput: Result := Require(False, IoNotOutput);
    fmOutput: Result := Require(False, IoNotInput);
  else
    Result := Require(False, IoNotOpen);
  end;
end;

function InMode(const T: TextRec; Mode: LongInt): Boolean; inline;
begin
  Result := ((T.Mode = Mode) and (InOutRes = 0)) or RefuseMode(T, Mode);
end;

procedure Assign(out F: Text; const Name: RawByteString);
begin
  PrepareText(TextRec(F), fmClosed);
  TextRec(F).OpenFunc := @OpenTextHandle;
  StoreName(TextRec(F).Name, PChar(Name), Length(Name));
end;

procedure Assign(out F: Text; const Name: UnicodeString);
begin
  Assign(F, ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure Reset(var F: Text);
begin
  OpenText(F, fmInput);
end;

procedure Rewrite(var F: Text);
begin
  OpenText(F, fmOutput);
end;

procedure Append(var F: Text);
begin
  OpenText(F, fmAppend);
end;

procedure Close(var F: Text);
begin
  if not IsOpen(TextRec(F).Mode) then
    Exit;
  FlushIfOpen(TextRec(F));
  if TextRec(F).CloseFunc <> nil then
    TTextFunc(TextRec(F).CloseFunc)(TextRec(F));
  TextRec(F).Mode := fmClosed;
  TextRec(F).BufPos := 0;
  TextRec(F).BufEnd := 0;
end;

procedure Flush(var F: Text);
begin
  if InMode(TextRec(F), fmOutput) then
    TTextFunc(TextRec(F).InOutFunc)(TextRec(F));
end;

procedure Erase(var F: Text);
begin
  EraseNamed(TextRec(F).Mode, TextRec(F).Name);
end;

procedure Rename(var F: Text; const Name: RawByteString);
begin
  RenameNamed(TextRec(F).Mode, TextRec(F).Name, Name);
end;

procedure Rename(var F: Text; const Name: UnicodeString);
begin
  Rename(F, ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt);
begin
  TextRec(F).BufPtr := @Buffer;
  TextRec(F).BufSize := Size;
  TextRec(F).BufPos := 0;
  TextRec(F).BufEnd := 0;
end;

procedure SetTextBuf(var F: Text; var Buffer: array of Char);
begin
  SetTextBuf(F, Buffer[0], Length(Buffer));
end;

procedure SetTextBuf(var F: Text; var Buffer: array of Byte);
begin
  SetTextBuf(F, Buffer[0], Length(Buffer));
end;

procedure SetTextLineEnding(var F: Text; const Ending: ShortString);
begin
  TextRec(F).LineEnd := Ending;
end;

function GetTextCodePage(var F: Text): TSystemCodePage;
begin
  Result := PxxActualCodePage(TextRec(F).CodePage);
end;

procedure SetTextCodePage(var F: Text; CodePage: TSystemCodePage);
begin
  TextRec(F).CodePage := CodePage;
end;

procedure SysFlushStdIO;
begin
  FlushStandardFiles;
end;

procedure Assign(out F: Text; Name: PChar);
begin
  Assign(F, AnsiString(Name));
end;
