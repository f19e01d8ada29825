{ flags: --target=wasm32 }
library Clashing;

procedure First; begin end;
procedure Second(X: Byte); begin end;
procedure Second(X: Double); begin end;

exports
  First, First name 'First', First name 'memory', Second;
end.
