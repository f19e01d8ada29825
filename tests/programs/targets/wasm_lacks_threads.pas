{ flags: --target=wasm32 }
begin
  BeginThread(nil);
end.
