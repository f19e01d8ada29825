{ The types of C on this target. }
unit CTypes;

interface

type
  cint8 = ShortInt;
  cuint8 = Byte;
  cint16 = SmallInt;
  cuint16 = Word;
  cint32 = LongInt;
  cuint32 = LongWord;
  cint64 = Int64;
  cuint64 = QWord;
  cchar = ShortInt;
  cschar = ShortInt;
  cuchar = Byte;
  cshort = SmallInt;
  csshort = SmallInt;
  cushort = Word;
  cint = LongInt;
  csint = LongInt;
  cuint = LongWord;
  csigned = LongInt;
  cunsigned = LongWord;
  clong = PtrInt;
  cslong = PtrInt;
  culong = PtrUInt;
  clonglong = Int64;
  cslonglong = Int64;
  culonglong = QWord;
  cbool = LongBool;
  csize_t = PtrUInt;
  coff_t = Int64;
  cfloat = Single;
  cdouble = Double;
  clongdouble = CExtended;

  pcint8 = ^cint8;
  pcuint8 = ^cuint8;
  pcint16 = ^cint16;
  pcuint16 = ^cuint16;
  pcint32 = ^cint32;
  pcuint32 = ^cuint32;
  pcint64 = ^cint64;
  pcuint64 = ^cuint64;
  pcchar = ^cchar;
  pcschar = ^cschar;
  pcuchar = ^cuchar;
  pcshort = ^cshort;
  pcsshort = ^csshort;
  pcushort = ^cushort;
  pcint = ^cint;
  pcsint = ^csint;
  pcuint = ^cuint;
  pcsigned = ^csigned;
  pcunsigned = ^cunsigned;
  pclong = ^clong;
  pcslong = ^cslong;
  pculong = ^culong;
  pclonglong = ^clonglong;
  pcslonglong = ^cslonglong;
  pculonglong = ^culonglong;
  pcbool = ^cbool;
  pcsize_t = ^csize_t;
  pcoff_t = ^coff_t;
  pcfloat = ^cfloat;
  pcdouble = ^cdouble;
  pclongdouble = ^clongdouble;

implementation

end.
