{ There is no executable file to find names in. }

procedure OsDescribeAddress(var Text: ShortString; Address: PtrUInt); inline;
begin
end;
