{ What a test can assert. Each has a form that starts with a message, and a Check form that ends with one. }

type
  EAssertionFailedError = class(Exception);
  EIgnoredTest = class(EAssertionFailedError);
  TRunMethod = procedure of object;

  TAssert = class
  protected
    class procedure Compare(const Msg: string; Holds: Boolean; const Expected, Actual: string); static;
    class procedure CheckRaised(const Msg: string; Expected: TClass; Raised: TObject; const Message: string;
      HelpContext: Integer = 0); static;
  public
    class var AssertCount: Integer;
    class procedure Fail(const Msg: string; Address: Pointer = nil); overload; static;
    class procedure Fail(const Pattern: string; const Args: array of const); overload; static;
    class procedure Check(Condition: Boolean; const Msg: string = ''); static;
    class procedure AssertException(const Msg: string; Expected: ExceptClass; Method: TRunMethod;
      const Message: string = ''; HelpContext: Integer = 0); overload; static;
    class procedure AssertException(Expected: ExceptClass; Method: TRunMethod; const Message: string = '';
      HelpContext: Integer = 0); overload; static;
    class procedure CheckException(Method: TRunMethod; Expected: ExceptClass; const Msg: string = ''); static;
    class procedure AssertTrue(const Msg: string; Condition: Boolean; Address: Pointer = nil); overload; static;
    class procedure AssertTrue(Condition: Boolean); overload; static;
    class procedure CheckTrue(Condition: Boolean; const Msg: string = ''); overload; static;
    class procedure AssertFalse(const Msg: string; Condition: Boolean; Address: Pointer = nil); overload; static;
    class procedure AssertFalse(Condition: Boolean); overload; static;
    class procedure CheckFalse(Condition: Boolean; const Msg: string = ''); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual: AnsiString); overload; static;
    class procedure AssertEquals(const Expected, Actual: AnsiString); overload; static;
    class procedure CheckEquals(const Expected, Actual: AnsiString; const Msg: string = ''); overload; static;
    class procedure CheckNotEquals(const Expected, Actual: AnsiString; const Msg: string = ''); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual: UnicodeString); overload; static;
    class procedure AssertEquals(const Expected, Actual: UnicodeString); overload; static;
    class procedure CheckEquals(const Expected, Actual: UnicodeString; const Msg: string = ''); overload; static;
    class procedure CheckNotEquals(const Expected, Actual: UnicodeString; const Msg: string = ''); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual: Char); overload; static;
    class procedure AssertEquals(const Expected, Actual: Char); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual: Integer); overload; static;
    class procedure AssertEquals(const Expected, Actual: Integer); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual: Int64); overload; static;
    class procedure AssertEquals(const Expected, Actual: Int64); overload; static;
    class procedure CheckEquals(const Expected, Actual: Int64; const Msg: string = ''); overload; static;
    class procedure CheckNotEquals(const Expected, Actual: Int64; const Msg: string = ''); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual: QWord); overload; static;
    class procedure AssertEquals(const Expected, Actual: QWord); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual: Currency); overload; static;
    class procedure AssertEquals(const Expected, Actual: Currency); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual: Boolean); overload; static;
    class procedure AssertEquals(const Expected, Actual: Boolean); overload; static;
    class procedure CheckEquals(const Expected, Actual: Boolean; const Msg: string = ''); overload; static;
    class procedure CheckNotEquals(const Expected, Actual: Boolean; const Msg: string = ''); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual: TClass); overload; static;
    class procedure AssertEquals(const Expected, Actual: TClass); overload; static;
    class procedure CheckEquals(const Expected, Actual: TClass; const Msg: string = ''); overload; static;
    class procedure AssertEquals(const Msg: string; const Expected, Actual, Delta: Double); overload; static;
    class procedure AssertEquals(const Expected, Actual, Delta: Double); overload; static;
    class procedure CheckEquals(const Expected, Actual, Delta: Double; const Msg: string = ''); overload; static;
    class procedure AssertSame(const Msg: string; Expected, Actual: Pointer); overload; static;
    class procedure AssertSame(Expected, Actual: Pointer); overload; static;
    class procedure CheckSame(Expected, Actual: Pointer; const Msg: string = ''); overload; static;
    class procedure AssertNotSame(const Msg: string; Expected, Actual: Pointer); overload; static;
    class procedure AssertNotSame(Expected, Actual: Pointer); overload; static;
    class procedure AssertNull(const Msg: string; Value: Pointer); overload; static;
    class procedure AssertNull(Value: Pointer); overload; static;
    class procedure CheckNull(Value: Pointer; const Msg: string = ''); overload; static;
    class procedure AssertNotNull(const Msg: string; Value: Pointer); overload; static;
    class procedure AssertNotNull(Value: Pointer); overload; static;
    class procedure CheckNotNull(Value: Pointer; const Msg: string = ''); overload; static;
    class procedure AssertNotNull(const Msg: string; const Value: string); overload; static;
    class procedure AssertNotNull(const Value: string); overload; static;
    class procedure FailEquals(const Expected, Actual: string; const Msg: string = ''); static;
    class procedure FailNotEquals(const Expected, Actual: string; const Msg: string = ''); static;
    class procedure CheckIs(Instance: TObject; Expected: TClass; const Msg: string = ''); static;
    class procedure CheckEquals(const Expected, Actual: Extended; const Msg: string = ''); overload; static;
    class procedure CheckNotEquals(const Expected, Actual: Extended; const Delta: Extended = 0;
      const Msg: string = ''); overload; static;
    class procedure AssertNullIntf(const Msg: string; Value: IInterface); overload; static;
    class procedure AssertNullIntf(Value: IInterface); overload; static;
    class procedure AssertNotNullIntf(const Msg: string; Value: IInterface); overload; static;
    class procedure AssertNotNullIntf(Value: IInterface); overload; static;
    class procedure CheckNull(Value: IInterface; const Msg: string = ''); overload; static;
    class procedure CheckNotNull(Value: IInterface; const Msg: string = ''); overload; static;
  end;

resourcestring
  SCompare = ' expected: <%s> but was: <%s>';
  SCompareNotEqual = ' expected: not equal to <%s> but was: <%s>';
  SExceptionCompare = 'Exception %s expected but %s was raised';
  SNoException = 'no exception';

{ An address in the calling routine, to say where an assertion failed. }
function CallerAddr: Pointer;
function ComparisonMsg(const Expected, Actual: string; WantsEqual: Boolean = True): string;
function ComparisonMsg(const Msg, Expected, Actual: string): string;
