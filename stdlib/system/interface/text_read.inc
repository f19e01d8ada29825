{ What Read, ReadLn and ReadStr become. A line ends at LF, CR or CR LF. }

function Eof(var F: Text): Boolean; iocheck;
function Eof: Boolean; iocheck;
function Eoln(var F: Text): Boolean; iocheck;
function Eoln: Boolean; iocheck;
{ On a file that can seek, this leaves the blanks unread. }
function SeekEof(var F: Text): Boolean; iocheck;
function SeekEof: Boolean; iocheck;
function SeekEoln(var F: Text): Boolean; iocheck;
function SeekEoln: Boolean; iocheck;

function PxxReadSigned(var F: Text): Int64;
function PxxReadUnsigned(var F: Text): QWord;
function PxxReadReal(var F: Text; Precision: SizeInt): Extended;
{ In ISO Pascal a number ends where its form does, with no need of a blank. }
function PxxReadIsoInteger(var F: Text): Int64;
function PxxReadIsoReal(var F: Text; Precision: SizeInt): Extended;
function PxxReadCurrency(var F: Text): Currency;
function PxxReadEnum(var F: Text; Names: PChar): LongInt;
function PxxReadChar(var F: Text): Char;
function PxxReadWideChar(var F: Text): WideChar;
procedure PxxRead(var F: Text; var S: OpenString);
procedure PxxRead(var F: Text; var S: RawByteString; CodePage: Word);
procedure PxxRead(var F: Text; var S: UnicodeString);
procedure PxxReadChars(var F: Text; var A: array of Char; ZeroBased: Boolean);
procedure PxxReadPChar(var F: Text; P: PChar);
procedure PxxReadEnd(var F: Text);
procedure PxxReadLn(var F: Text);
procedure PxxOpenStringReader(out F: Text; var Buffer: RawByteString);
{ ISO's `F^`: the next character, which is a blank at the end of a line, or the one that Put will write. }
function PxxBufferVariable(var F: Text): PChar;
