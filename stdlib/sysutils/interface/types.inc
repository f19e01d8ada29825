{ General types, and the settings that formatting follows. }

type
  THandle = System.THandle;
  TProcedure = System.TProcedure;
  TFileName = type string;
  TFileRec = FileRec;
  TTextRec = TextRec;
  TBytes = array of Byte;
  TStringArray = array of string;
  TCharArray = array of Char;
  TUnicodeCharArray = array of UnicodeChar;
  TSysCharSet = set of Char;
  PSysCharSet = ^TSysCharSet;
  TIntegerSet = set of 0..SizeOf(Integer) * 8 - 1;
  TByteArray = array[0..32767] of Byte;
  PByteArray = ^TByteArray;
  TWordArray = array[0..16383] of Word;
  PWordArray = ^TWordArray;
  TMbcsByteType = (mbSingleByte, mbLeadByte, mbTrailByte);
  TCompareOption = System.TCompareOption;
  TCompareOptions = System.TCompareOptions;
  TEventType = (etCustom, etInfo, etWarning, etError, etDebug);
  TEventTypes = set of TEventType;

  WordRec = packed record
    Lo, Hi: Byte;
  end;

  LongRec = packed record
    case Integer of
      0: (Lo, Hi: Word);
      1: (Bytes: array[0..3] of Byte);
  end;

  Int64Rec = packed record
    case Integer of
      0: (Lo, Hi: Cardinal);
      1: (Words: array[0..3] of Word);
      2: (Bytes: array[0..7] of Byte);
  end;

  Int128Rec = packed record
    case Integer of
      0: (Lo, Hi: QWord);
      1: (DWords: array[0..3] of DWord);
      2: (Words: array[0..7] of Word);
      3: (Bytes: array[0..15] of Byte);
  end;
  OWordRec = Int128Rec;

  TSysLocale = record
    DefaultLCID, PriLangID, SubLangID: Integer;
    case Byte of
      1: (FarEast, MiddleEast: Boolean);
      2: (MBCS, RightToLeft: Boolean);
  end;

  TMonthNameArray = array[1..12] of string;
  TWeekNameArray = array[1..7] of string;

  TFormatSettings = record
    CurrencyFormat, NegCurrFormat: Byte;
    ThousandSeparator, DecimalSeparator: Char;
    CurrencyDecimals: Byte;
    DateSeparator, TimeSeparator, ListSeparator: Char;
    CurrencyString, ShortDateFormat, LongDateFormat: string;
    TimeAMString, TimePMString, ShortTimeFormat, LongTimeFormat: string;
    ShortMonthNames, LongMonthNames: TMonthNameArray;
    ShortDayNames, LongDayNames: TWeekNameArray;
    TwoDigitYearCenturyWindow: Word;
  end;

var
  DefaultFormatSettings: TFormatSettings = (
    CurrencyFormat: 1; NegCurrFormat: 5; ThousandSeparator: ','; DecimalSeparator: '.'; CurrencyDecimals: 2;
    DateSeparator: '-'; TimeSeparator: ':'; ListSeparator: ','; CurrencyString: '$';
    ShortDateFormat: 'd/m/y'; LongDateFormat: 'dd" "mmmm" "yyyy'; TimeAMString: 'AM'; TimePMString: 'PM';
    ShortTimeFormat: 'hh:nn'; LongTimeFormat: 'hh:nn:ss';
    ShortMonthNames: ('Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec');
    LongMonthNames: ('January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September', 'October',
      'November', 'December');
    ShortDayNames: ('Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat');
    LongDayNames: ('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday');
    TwoDigitYearCenturyWindow: 50);
  SysLocale: TSysLocale;
  FormatSettings: TFormatSettings absolute DefaultFormatSettings;

  CurrencyFormat: Byte absolute DefaultFormatSettings.CurrencyFormat;
  NegCurrFormat: Byte absolute DefaultFormatSettings.NegCurrFormat;
  ThousandSeparator: Char absolute DefaultFormatSettings.ThousandSeparator;
  DecimalSeparator: Char absolute DefaultFormatSettings.DecimalSeparator;
  CurrencyDecimals: Byte absolute DefaultFormatSettings.CurrencyDecimals;
  DateSeparator: Char absolute DefaultFormatSettings.DateSeparator;
  TimeSeparator: Char absolute DefaultFormatSettings.TimeSeparator;
  ListSeparator: Char absolute DefaultFormatSettings.ListSeparator;
  CurrencyString: string absolute DefaultFormatSettings.CurrencyString;
  ShortDateFormat: string absolute DefaultFormatSettings.ShortDateFormat;
  LongDateFormat: string absolute DefaultFormatSettings.LongDateFormat;
  TimeAMString: string absolute DefaultFormatSettings.TimeAMString;
  TimePMString: string absolute DefaultFormatSettings.TimePMString;
  ShortTimeFormat: string absolute DefaultFormatSettings.ShortTimeFormat;
  LongTimeFormat: string absolute DefaultFormatSettings.LongTimeFormat;
  ShortMonthNames: TMonthNameArray absolute DefaultFormatSettings.ShortMonthNames;
  LongMonthNames: TMonthNameArray absolute DefaultFormatSettings.LongMonthNames;
  ShortDayNames: TWeekNameArray absolute DefaultFormatSettings.ShortDayNames;
  LongDayNames: TWeekNameArray absolute DefaultFormatSettings.LongDayNames;
  TwoDigitYearCenturyWindow: Word absolute DefaultFormatSettings.TwoDigitYearCenturyWindow;
