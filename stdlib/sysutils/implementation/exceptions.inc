{ The exception classes, and the hooks through which System raises them. }

constructor Exception.Create(const Msg: string);
begin
  FMessage := Msg;
end;

constructor Exception.CreateFmt(const Msg: string; const Args: array of const);
begin
  FMessage := Format(Msg, Args);
end;

constructor Exception.CreateRes(Msg: PString);
begin
  FMessage := Msg^;
end;

constructor Exception.CreateResFmt(Msg: PString; const Args: array of const);
begin
  FMessage := Format(Msg^, Args);
end;

constructor Exception.CreateHelp(const Msg: string; AHelpContext: LongInt);
begin
  FMessage := Msg;
  FHelpContext := AHelpContext;
end;

constructor Exception.CreateFmtHelp(const Msg: string; const Args: array of const; AHelpContext: LongInt);
begin
  CreateHelp(Format(Msg, Args), AHelpContext);
end;

function Exception.ToString: AnsiString;
begin
  Result := ClassName + ': ' + FMessage;
end;

function ExceptObject: TObject;
begin
  Result := nil;
  if RaiseList <> nil then
    Result := RaiseList^.FObject;
end;

function ExceptAddr: CodePointer;
begin
  Result := nil;
  if RaiseList <> nil then
    Result := RaiseList^.Addr;
end;

var
  TerminateProcs: array of TTerminateProc;

function Description(Raised: TObject; Address: Pointer): string;
begin
  Result := Raised.ClassName;
  if Raised is Exception then
    Result := Exception(Raised).Message;
  Result := 'exception at ' + HexStr(Address) + ':' + LineEnding + Result + '.';
end;

procedure ShowException(Raised: TObject; Address: Pointer);
begin
  if Assigned(OnShowException) and not IsConsole then
    OnShowException(Description(Raised, Address))
  else
    WriteLn(StdErr, Description(Raised, Address));
end;

procedure Abort;
begin
  raise EAbort.Create(SAbortError);
end;

procedure OutOfMemoryError;
begin
  raise EOutOfMemory.Create(SOutOfMemory);
end;

procedure RaiseLastOSError;
begin
  RaiseLastOSError(GetLastOSError);
end;

procedure RaiseLastOSError(LastError: Integer);
var
  Failure: EOSError;
begin
  Failure := EOSError.CreateFmt(SOSError, [LastError, SysErrorMessage(LastError)]);
  Failure.ErrorCode := LastError;
  raise Failure;
end;

procedure CheckOSError(LastError: Integer);
begin
  if LastError <> 0 then
    RaiseLastOSError(LastError);
end;

function ZeroPadded(Value: Int64; Digits: Integer): string;
begin
  Result := IntToStr(Value);
  Result := StringOfChar('0', Digits - Length(Result)) + Result;
end;

procedure ConvertError(const Message, Text: string);
begin
  raise EConvertError.CreateFmt(Message, [Text]);
end;

function InOutError(Code: LongInt): EInOutError;
var
  Message: string;
begin
  case Code of
    2: Message := SFileNotFound;
    3: Message := SInvalidFileName;
    4: Message := STooManyOpenFiles;
    5: Message := SAccessDenied;
    6: Message := SInvalidFileHandle;
    15: Message := SInvalidDrive;
    100: Message := SEndOfFile;
    101: Message := SDiskFull;
    102: Message := SFileNotAssigned;
    103: Message := SFileNotOpen;
    104: Message := SFileNotOpenForInput;
    105: Message := SFileNotOpenForOutput;
    106: Message := SInvalidInput;
  else
    { Not by Format, which every program that uses this unit would then contain. }
    Message := Copy(SUnknownRunTimeError, 1, Pos('%', SUnknownRunTimeError) - 1) + ZeroPadded(Code, 3);
  end;
  Result := EInOutError.Create(Message);
  Result.ErrorCode := Code;
end;

function ExceptionFor(Code: LongInt): Exception;
begin
  case Code of
    1, 203: Result := EOutOfMemory.Create(SOutOfMemory);
    200: Result := EDivByZero.Create(SDivByZero);
    201: Result := ERangeError.Create(SRangeError);
    202: Result := EStackOverflow.Create(SStackOverflow);
    204: Result := EInvalidPointer.Create(SInvalidPointer);
    205: Result := EOverflow.Create(SOverflow);
    206: Result := EUnderflow.Create(SUnderflow);
    207: Result := EInvalidOp.Create(SInvalidOp);
    208: Result := EZeroDivide.Create(SZeroDivide);
    210: Result := EObjectCheck.Create(SObjectCheckError);
    211: Result := EAbstractError.Create(SAbstractError);
    214: Result := EBusError.Create(SBusError);
    215: Result := EIntOverflow.Create(SIntOverflow);
    216: Result := EAccessViolation.Create(SAccessViolation);
    217: Result := EControlC.Create(SControlC);
    218: Result := EPrivilege.Create(SPrivilege);
    219: Result := EInvalidCast.Create(SInvalidCast);
    220: Result := PxxVariantErrors[220].Create(SInvalidVarCast);
    221: Result := PxxVariantErrors[221].Create(SInvalidVarOp);
    222: Result := PxxVariantErrors[222].Create(SDispatchError);
    223: Result := PxxVariantErrors[223].Create(SVarArrayCreate);
    224: Result := PxxVariantErrors[224].Create(SVarNotArray);
    225: Result := PxxVariantErrors[225].Create(SVarArrayBounds);
    227: Result := EAssertionFailed.Create(SAssertionFailed);
    228: Result := EIntfCastError.Create(SIntfCastError);
    229: Result := ESafecallException.Create(SSafecallException);
  else
    Result := InOutError(Code);
  end;
end;

procedure RaiseRunError(Code: LongInt; Address: CodePointer; Frame: Pointer);
begin
  raise ExceptionFor(Code) at Address;
end;

procedure RaiseAssertion(const Message, FileName: ShortString; Line: LongInt; Address: Pointer);
var
  Text: string;
begin
  Text := Message;
  if Text = '' then
    Text := SAssertionFailed;
  raise EAssertionFailed.Create(Text + ' (' + FileName + ', line ' + IntToStr(Line) + ')') at Address;
end;

procedure ReportUnhandled(Raised: TObject; Address: CodePointer; FrameCount: LongInt; Frames: PCodePointer);
begin
  InOutRes := 0;
  WriteLn(StdErr, 'An unhandled exception occurred at $', HexStr(Address), ':');
  if Raised is Exception then
    WriteLn(StdErr, Raised.ClassName, ': ', Exception(Raised).Message)
  else if Raised <> nil then
    WriteLn(StdErr, 'Exception object ', Raised.ClassName, ' is not of class Exception.');
  PxxWriteTrace(StdErr, Address, FrameCount, Frames);
  WriteLn(StdErr);
end;

constructor Exception.CreateResHelp(Msg: PString; AHelpContext: LongInt);
begin
  CreateHelp(Msg^, AHelpContext);
end;

constructor Exception.CreateResFmtHelp(Msg: PString; const Args: array of const; AHelpContext: LongInt);
begin
  CreateFmtHelp(Msg^, Args, AHelpContext);
end;

constructor EVariantError.CreateCode(Code: LongInt);
begin
  Create(SInvalidVarOp);
  ErrCode := Code;
end;

function ExceptFrameCount: LongInt;
begin
  Result := 0;
  if RaiseList <> nil then
    Result := RaiseList^.FrameCount;
end;

function ExceptFrames: PCodePointer;
begin
  Result := nil;
  if RaiseList <> nil then
    Result := RaiseList^.Frames;
end;

function ExceptionErrorMessage(Raised: TObject; Address: Pointer; Buffer: PChar; Size: Integer): Integer;
begin
  Result := StrLen(StrPLCopy(Buffer, Description(Raised, Address), Size - 1));
end;

procedure AddTerminateProc(Proc: TTerminateProc);
begin
  Insert(Proc, TerminateProcs, 0);
end;

function CallTerminateProcs: Boolean;
var
  Proc: TTerminateProc;
begin
  Result := True;
  for Proc in TerminateProcs do
    Result := Result and Proc();
end;
