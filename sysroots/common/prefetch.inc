{ Asking for memory ahead of its use, on a CPU whose back end has no instruction for that. }

procedure Prefetch(const Memory);
begin
end;
