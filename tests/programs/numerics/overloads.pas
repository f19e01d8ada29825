{ Which kernel a call means, and that a constant argument gives the bits of a variable one. }
program Overloads;

uses
  Math;

function Width(X: Single): string; overload;
begin
  Result := 'Single';
end;

function Width(X: Double): string; overload;
begin
  Result := 'Double';
end;

function Power(const Text: string; Count: Integer): string; overload;
begin
  Result := Text + ' of its own';
end;

const
  { Exp rounds it the other way than it should. }
  Awkward = Double(0.10010000000000001);
  Folded = Exp(Awkward);
var
  D: Double = Awkward;
  S: Single = 0.5;
  N: Integer = 3;
  Kernel: function(X: Double): Double;
  V: Variant;
begin
  WriteLn(Width(Sin(D)), ' ', Width(Sin(S)), ' ', Width(Power(D, N)), ' ', Width(Power(2.0, D)), ' ',
    Width(Hypot(S, D)));
  WriteLn(SizeOf(Sin(N)) = SizeOf(ValReal), ' ', SizeOf(Power(2, 0.5)) = SizeOf(ValReal), ' ',
    SizeOf(Power(D, 0.1)) = SizeOf(ValReal), ' ', SizeOf(Log10(1000.0)) = SizeOf(ValReal));
  WriteLn(Exp(N / 2.0):0:14, ' ', Power(S, 1 + N):0:4, ' ', Power('one', 2));
  Kernel := @Exp;
  WriteLn(Exp(Awkward) = Exp(D), ' ', Kernel(D) = Exp(D), ' ', Folded = Exp(D));
  V := 2;
  D := V ** 0.5;
  WriteLn(D, ' ', Sin(V):0:6);
end.
