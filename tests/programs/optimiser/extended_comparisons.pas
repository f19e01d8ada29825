{ only: x86_64 i386 because only they have Extended }
{ A Double is compared with an Extended constant as it would be after widening. }
program ExtendedComparisons;

procedure Show(X: Double); noinline;
begin
  Write(' ', Ord(X < 0.1), Ord(X <= 0.1), Ord(X = 0.1), Ord(X >= 0.1), Ord(0.1 < X));
  Write(Ord(X < -0.1), Ord(X <= -0.1), Ord(X <> -0.1), Ord(-0.1 <= X), Ord(X > -0.1));
  Write(Ord(X >= Extended(0.5)), Ord(X = Extended(0.5)));
end;

var
  Middles: array[0..2] of Double = (0.1, -0.1, 0.5);
  Middle, Near: Double;
  Step: Integer;
begin
  for Middle in Middles do
  begin
    for Step := -1 to 1 do
    begin
      PInt64(@Near)^ := PInt64(@Middle)^ + Step;
      Show(Near);
    end;
    WriteLn;
  end;
end.
