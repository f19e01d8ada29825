{ Opening and closing text files. A device replaces the four functions of the TextRec. }

var
  DefaultTextLineBreakStyle: TTextLineBreakStyle = tlbsLF;

threadvar
  Input, Output, ErrOutput, StdOut, StdErr: Text;

procedure Assign(out F: Text; const Name: RawByteString);
procedure Assign(out F: Text; const Name: UnicodeString);
procedure Reset(var F: Text); iocheck;
procedure Rewrite(var F: Text); iocheck;
procedure Append(var F: Text); iocheck;
procedure Close(var F: Text); iocheck;
procedure Flush(var F: Text); iocheck;
procedure Erase(var F: Text); iocheck;
procedure Rename(var F: Text; const Name: RawByteString); iocheck;
procedure Rename(var F: Text; const Name: UnicodeString); iocheck;
procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt);
procedure SetTextBuf(var F: Text; var Buffer: array of Char);
procedure SetTextBuf(var F: Text; var Buffer: array of Byte);
procedure SetTextLineEnding(var F: Text; const Ending: ShortString);
function GetTextCodePage(var F: Text): TSystemCodePage;
procedure SetTextCodePage(var F: Text; CodePage: TSystemCodePage);
procedure SysFlushStdIO;
procedure Assign(out F: Text; Name: PChar);
