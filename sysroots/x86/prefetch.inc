{ Asking for memory ahead of its use. }

procedure FetchLine(Address: Pointer); intrinsic 'prefetch';

procedure Prefetch(const Memory);
begin
  FetchLine(@Memory);
end;
