{ The methods of numbers, Booleans and GUIDs. Types of one kind share their source, through macros. }

type
  {$push}{$scopedenums on}
  TUseBoolStrs = (False, True);
  TEndian = (Little, Big);
  {$pop}

const
  CPUEndian = TEndian.Little;

{$define THelper := TByteHelper}{$define TValue := Byte}{$I integer_helper.inc}
{$define THelper := TShortIntHelper}{$define TValue := ShortInt}{$I integer_helper.inc}
{$define THelper := TWordHelper}{$define TValue := Word}{$I integer_helper.inc}
{$define THelper := TSmallIntHelper}{$define TValue := SmallInt}{$I integer_helper.inc}
{$define THelper := TCardinalHelper}{$define TValue := Cardinal}{$I integer_helper.inc}
{$define THelper := TIntegerHelper}{$define TValue := Integer}{$I integer_helper.inc}
{$define THelper := TInt64Helper}{$define TValue := Int64}{$I integer_helper.inc}
{$define THelper := TQWordHelper}{$define TValue := QWord}{$I integer_helper.inc}

{$define THelper := TSingleHelper}{$define TValue := Single}{$define TParts := TSingleRec}
{$define Least := 1.401298464324817e-45}{$define Greatest := 3.4028234663852886e+38}
{$I float_helper.inc}
{$define THelper := TDoubleHelper}{$define TValue := Double}{$define TParts := TDoubleRec}
{$define Least := 4.9406564584124654e-324}{$define Greatest := 1.7976931348623157e+308}
{$I float_helper.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define THelper := TExtendedHelper}{$define TValue := Extended}{$define TParts := TExtended80Rec}
{$define Least := 3.64519953188247460253e-4951}{$define Greatest := 1.18973149535723176502e+4932}
{$I float_helper.inc}
{$endif}

{$define THelper := TBooleanHelper}{$define TValue := Boolean}{$I boolean_helper.inc}
{$define THelper := TByteBoolHelper}{$define TValue := ByteBool}{$I boolean_helper.inc}
{$define THelper := TWordBoolHelper}{$define TValue := WordBool}{$I boolean_helper.inc}
{$define THelper := TLongBoolHelper}{$define TValue := LongBool}{$I boolean_helper.inc}
{$undef THelper}{$undef TValue}{$undef TParts}{$undef Least}{$undef Greatest}

type
  TNativeIntHelper = {$ifdef CPU64}TInt64Helper{$else}TIntegerHelper{$endif};
  TNativeUIntHelper = {$ifdef CPU64}TQWordHelper{$else}TCardinalHelper{$endif};

  TGuidHelper = type helper for TGuid
    class function Create(const S: string): TGuid; static;
    class function NewGuid: TGuid; static;
    function ToString(SkipBraces: Boolean = False): string;
    class function Create(const Data; Order: TEndian = CPUEndian): TGuid; static;
    class function Create(const Bytes: TBytes; Order: TEndian = CPUEndian): TGuid; static;
    class function Create(const Bytes: TBytes; Start: Cardinal; Order: TEndian = CPUEndian): TGuid; static;
    class function Create(A: Cardinal; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGuid; static;
    class function Empty: TGuid; static;
    function ToByteArray(Order: TEndian = CPUEndian): TBytes;
  end;
