{ The kernels of the elementary functions, which System and Math declare by their link names. The compiler adds this
  unit to a program that refers to one of them, so no other program pays for compiling it.

  A Double kernel reduces its argument with a table, and sums a polynomial to a pair of Doubles that is good to 60 bits
  or more. By default that pair is rounded, and that is all. In the exact mode the pair's error bound decides whether
  its rounding is certain, and if it is not, the function is computed again with 256 bits.

  Only IEEE's basic operations on Doubles are used, so every CPU gives the same bits. On x86 a real literal is Extended
  unless a Double holds it, so such a literal is cast. In the comments u is 2^-53, the relative error of one rounding,
  and a number is on the grid G if it is a multiple of G. }
unit PxxElementary;

{$mode objfpc}{$H-}{$R-}{$Q-}{$J-}{$inline on}

interface

implementation

uses
  DoubleDouble;

const
  Exact = {$if defined(PXX_FLOAT_EXACT) or defined(PXX_FLOAT_VERIFY)} True {$else} False {$endif};

{$I doubles.inc}
{$I wide_arithmetic.inc}
{$ifdef PXX_FLOAT_VERIFY}
{$I verifying.inc}
{$endif}
{$I rounding.inc}
{$I tables.inc}
{$I turns.inc}
{$I wide_functions.inc}
{$I sine.inc}
{$I arcs.inc}
{$I exponential.inc}
{$I logarithm.inc}
{$I powers.inc}
{$I compositions.inc}
{$I hyperbolic.inc}
{$I singles.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$I extended_tables.inc}
{$I extendeds.inc}
{$endif}

{$ifdef PXX_FLOAT_VERIFY}
finalization
  WriteLn(StdErr, LargestShare:0:3);
{$endif}
end.
