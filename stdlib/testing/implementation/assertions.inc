{ What a test can assert. Each has a form that starts with a message, and a Check form that ends with one. }

function NameOf(AClass: TClass): string;
begin
  Result := 'Nil';
  if AClass <> nil then
    Result := AClass.ClassName;
end;

class procedure TAssert.Compare(const Msg: string; Holds: Boolean; const Expected, Actual: string);
begin
  Inc(AssertCount);
  if not Holds then
    Fail(ComparisonMsg(Msg, Expected, Actual));
end;

class procedure TAssert.CheckRaised(const Msg: string; Expected: TClass; Raised: TObject; const Message: string;
  HelpContext: Integer);
begin
  if Raised = nil then
    Compare(Msg, False, Expected.ClassName, 'no exception');
  Compare(Msg, Raised is Expected, Expected.ClassName, Raised.ToString);
  if Message <> '' then
    AssertEquals(Msg, Message, (Raised as Exception).Message);
  if HelpContext <> 0 then
    AssertEquals(Msg, HelpContext, (Raised as Exception).HelpContext);
end;

class procedure TAssert.Fail(const Msg: string; Address: Pointer);
begin
  if Address = nil then
    Address := get_caller_addr(get_frame);
  raise EAssertionFailedError.Create(Msg) at Address;
end;

class procedure TAssert.Fail(const Pattern: string; const Args: array of const);
begin
  Fail(Format(Pattern, Args));
end;

function CallerAddr: Pointer;
begin
  Result := get_caller_addr(get_frame);
end;

class procedure TAssert.Check(Condition: Boolean; const Msg: string);
begin
  AssertTrue(Msg, Condition);
end;

class procedure TAssert.AssertException(const Msg: string; Expected: ExceptClass; Method: TRunMethod;
  const Message: string; HelpContext: Integer);
begin
  try
    Method();
  except
    CheckRaised(Msg, Expected, ExceptObject, Message, HelpContext);
    Exit;
  end;
  CheckRaised(Msg, Expected, nil, '');
end;

class procedure TAssert.AssertException(Expected: ExceptClass; Method: TRunMethod; const Message: string;
  HelpContext: Integer);
begin
  AssertException('', Expected, Method, Message, HelpContext);
end;

class procedure TAssert.CheckException(Method: TRunMethod; Expected: ExceptClass; const Msg: string);
begin
  AssertException(Msg, Expected, Method);
end;

class procedure TAssert.AssertTrue(const Msg: string; Condition: Boolean; Address: Pointer);
begin
  Inc(AssertCount);
  if not Condition then
    Fail(Msg, Address);
end;

class procedure TAssert.AssertTrue(Condition: Boolean);
begin
  AssertTrue('', Condition);
end;

class procedure TAssert.CheckTrue(Condition: Boolean; const Msg: string);
begin
  AssertTrue(Msg, Condition);
end;

class procedure TAssert.AssertFalse(const Msg: string; Condition: Boolean; Address: Pointer);
begin
  AssertTrue(Msg, not Condition, Address);
end;

class procedure TAssert.AssertFalse(Condition: Boolean);
begin
  AssertFalse('', Condition);
end;

class procedure TAssert.CheckFalse(Condition: Boolean; const Msg: string);
begin
  AssertFalse(Msg, Condition);
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual: AnsiString);
begin
  Compare(Msg, Expected = Actual, Expected, Actual);
end;

class procedure TAssert.AssertEquals(const Expected, Actual: AnsiString);
begin
  AssertEquals('', Expected, Actual);
end;

class procedure TAssert.CheckEquals(const Expected, Actual: AnsiString; const Msg: string);
begin
  AssertEquals(Msg, Expected, Actual);
end;

class procedure TAssert.CheckNotEquals(const Expected, Actual: AnsiString; const Msg: string);
begin
  Compare(Msg, Expected <> Actual, 'not ' + Expected, Actual);
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual: UnicodeString);
begin
  Compare(Msg, Expected = Actual, UTF8Encode(Expected), UTF8Encode(Actual));
end;

class procedure TAssert.AssertEquals(const Expected, Actual: UnicodeString);
begin
  AssertEquals('', Expected, Actual);
end;

class procedure TAssert.CheckEquals(const Expected, Actual: UnicodeString; const Msg: string);
begin
  AssertEquals(Msg, Expected, Actual);
end;

class procedure TAssert.CheckNotEquals(const Expected, Actual: UnicodeString; const Msg: string);
begin
  Compare(Msg, Expected <> Actual, 'not ' + UTF8Encode(Expected), UTF8Encode(Actual));
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual: Char);
begin
  Compare(Msg, Expected = Actual, Expected, Actual);
end;

class procedure TAssert.AssertEquals(const Expected, Actual: Char);
begin
  AssertEquals('', Expected, Actual);
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual: Integer);
begin
  Compare(Msg, Expected = Actual, IntToStr(Expected), IntToStr(Actual));
end;

class procedure TAssert.AssertEquals(const Expected, Actual: Integer);
begin
  AssertEquals('', Expected, Actual);
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual: Int64);
begin
  Compare(Msg, Expected = Actual, IntToStr(Expected), IntToStr(Actual));
end;

class procedure TAssert.AssertEquals(const Expected, Actual: Int64);
begin
  AssertEquals('', Expected, Actual);
end;

class procedure TAssert.CheckEquals(const Expected, Actual: Int64; const Msg: string);
begin
  AssertEquals(Msg, Expected, Actual);
end;

class procedure TAssert.CheckNotEquals(const Expected, Actual: Int64; const Msg: string);
begin
  Compare(Msg, Expected <> Actual, 'not ' + IntToStr(Expected), IntToStr(Actual));
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual: QWord);
begin
  Compare(Msg, Expected = Actual, IntToStr(Expected), IntToStr(Actual));
end;

class procedure TAssert.AssertEquals(const Expected, Actual: QWord);
begin
  AssertEquals('', Expected, Actual);
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual: Currency);
begin
  Compare(Msg, Expected = Actual, CurrToStr(Expected), CurrToStr(Actual));
end;

class procedure TAssert.AssertEquals(const Expected, Actual: Currency);
begin
  AssertEquals('', Expected, Actual);
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual: Boolean);
begin
  Compare(Msg, Expected = Actual, BoolToStr(Expected, True), BoolToStr(Actual, True));
end;

class procedure TAssert.AssertEquals(const Expected, Actual: Boolean);
begin
  AssertEquals('', Expected, Actual);
end;

class procedure TAssert.CheckEquals(const Expected, Actual: Boolean; const Msg: string);
begin
  AssertEquals(Msg, Expected, Actual);
end;

class procedure TAssert.CheckNotEquals(const Expected, Actual: Boolean; const Msg: string);
begin
  Compare(Msg, Expected <> Actual, 'not ' + BoolToStr(Expected, True), BoolToStr(Actual, True));
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual: TClass);
begin
  Compare(Msg, Expected = Actual, NameOf(Expected), NameOf(Actual));
end;

class procedure TAssert.AssertEquals(const Expected, Actual: TClass);
begin
  AssertEquals('', Expected, Actual);
end;

class procedure TAssert.CheckEquals(const Expected, Actual: TClass; const Msg: string);
begin
  AssertEquals(Msg, Expected, Actual);
end;

class procedure TAssert.AssertEquals(const Msg: string; const Expected, Actual, Delta: Double);
begin
  Compare(Msg, Abs(Expected - Actual) <= Delta, FloatToStr(Expected), FloatToStr(Actual));
end;

class procedure TAssert.AssertEquals(const Expected, Actual, Delta: Double);
begin
  AssertEquals('', Expected, Actual, Delta);
end;

class procedure TAssert.CheckEquals(const Expected, Actual, Delta: Double; const Msg: string);
begin
  AssertEquals(Msg, Expected, Actual, Delta);
end;

class procedure TAssert.AssertSame(const Msg: string; Expected, Actual: Pointer);
begin
  Compare(Msg, Expected = Actual, HexStr(Expected), HexStr(Actual));
end;

class procedure TAssert.AssertSame(Expected, Actual: Pointer);
begin
  AssertSame('', Expected, Actual);
end;

class procedure TAssert.CheckSame(Expected, Actual: Pointer; const Msg: string);
begin
  AssertSame(Msg, Expected, Actual);
end;

class procedure TAssert.AssertNotSame(const Msg: string; Expected, Actual: Pointer);
begin
  Compare(Msg, Expected <> Actual, 'not ' + HexStr(Expected), HexStr(Actual));
end;

class procedure TAssert.AssertNotSame(Expected, Actual: Pointer);
begin
  AssertNotSame('', Expected, Actual);
end;

class procedure TAssert.AssertNull(const Msg: string; Value: Pointer);
begin
  AssertSame(Msg, nil, Value);
end;

class procedure TAssert.AssertNull(Value: Pointer);
begin
  AssertNull('', Value);
end;

class procedure TAssert.CheckNull(Value: Pointer; const Msg: string);
begin
  AssertNull(Msg, Value);
end;

class procedure TAssert.AssertNotNull(const Msg: string; Value: Pointer);
begin
  AssertNotSame(Msg, nil, Value);
end;

class procedure TAssert.AssertNotNull(Value: Pointer);
begin
  AssertNotNull('', Value);
end;

class procedure TAssert.CheckNotNull(Value: Pointer; const Msg: string);
begin
  AssertNotNull(Msg, Value);
end;

class procedure TAssert.AssertNotNull(const Msg: string; const Value: string);
begin
  CheckNotEquals(AnsiString(''), Value, Msg);
end;

class procedure TAssert.AssertNotNull(const Value: string);
begin
  AssertNotNull('', Value);
end;

function ComparisonMsg(const Expected, Actual: string; WantsEqual: Boolean): string;
begin
  Result := Format(BoolToStr(WantsEqual, SCompare, SCompareNotEqual), [Expected, Actual]);
end;

function ComparisonMsg(const Msg, Expected, Actual: string): string;
begin
  Result := BoolToStr(Msg = '', '', '"' + Msg + '"') + ComparisonMsg(Expected, Actual);
end;

class procedure TAssert.FailEquals(const Expected, Actual: string; const Msg: string);
begin
  Compare(Msg, False, Expected, Actual);
end;

class procedure TAssert.FailNotEquals(const Expected, Actual: string; const Msg: string);
begin
  Compare(Msg, False, Expected, Actual);
end;

class procedure TAssert.CheckIs(Instance: TObject; Expected: TClass; const Msg: string);
begin
  AssertNotNull(Msg, Instance);
  Compare(Msg, Instance is Expected, NameOf(Expected), Instance.ClassName);
end;

class procedure TAssert.CheckEquals(const Expected, Actual: Extended; const Msg: string);
begin
  { As Doubles, so that a literal equals the Double that was made of it. }
  Compare(Msg, Double(Expected) = Double(Actual), FloatToStr(Expected), FloatToStr(Actual));
end;

class procedure TAssert.CheckNotEquals(const Expected, Actual: Extended; const Delta: Extended;
  const Msg: string);
begin
  Compare(Msg, Abs(Expected - Actual) > Delta, 'not ' + FloatToStr(Expected), FloatToStr(Actual));
end;

class procedure TAssert.AssertNullIntf(const Msg: string; Value: IInterface);
begin
  AssertNull(Msg, Pointer(Value));
end;

class procedure TAssert.AssertNullIntf(Value: IInterface);
begin
  AssertNullIntf('', Value);
end;

class procedure TAssert.AssertNotNullIntf(const Msg: string; Value: IInterface);
begin
  AssertNotNull(Msg, Pointer(Value));
end;

class procedure TAssert.AssertNotNullIntf(Value: IInterface);
begin
  AssertNotNullIntf('', Value);
end;

class procedure TAssert.CheckNull(Value: IInterface; const Msg: string);
begin
  AssertNullIntf(Msg, Value);
end;

class procedure TAssert.CheckNotNull(Value: IInterface; const Msg: string);
begin
  AssertNotNullIntf(Msg, Value);
end;
