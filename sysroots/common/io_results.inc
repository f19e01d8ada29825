{ How a system's answers become those of IOResult. }

type
  TOpenKind = (okRead, okWrite, okReadWrite, okCreateWrite, okCreateReadWrite, okAppend);
  TSeekOrigin = (soStart, soCurrent, soEnd);

function IoCodeOf(ErrorNumber: PtrInt): Word;
begin
  case ErrorNumber of
    2: Result := 2; { ENOENT }
    36: Result := 3; { ENAMETOOLONG }
    23, 24: Result := 4; { ENFILE, EMFILE }
    1, 13, 16, 17, 20, 21, 30, 39: Result := 5; { the kinds of refusal }
    9: Result := 6; { EBADF }
    4, 5, 11, 27, 28, 32: Result := 101; { the kinds of failed write }
    12, 14: Result := 217; { ENOMEM, EFAULT }
    22: Result := 218; { EINVAL }
  else
    Result := ErrorNumber;
  end;
end;

{ The answer, or 0 after a failure. }
function Checked(Answer: PtrInt): PtrInt;
begin
  if Answer >= 0 then
    Exit(Answer);
  InOutRes := IoCodeOf(-Answer);
  Result := 0;
end;
