{ flags: --target=wasm32 }
uses
  BaseUnix;
begin
end.
