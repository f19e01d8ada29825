{ Mathematical, statistical and financial functions, and control of the float unit. }
unit Math;

{$mode objfpc}{$H+}{$macro on}

interface

uses
  SysUtils;

{$I interface/comparing.inc}
{$I interface/rounding.inc}
{$I interface/elementary.inc}
{$I interface/functions.inc}
{$I interface/statistics.inc}
{$I interface/finance.inc}
{$I interface/float_control.inc}

implementation

{$I implementation/comparing.inc}
{$I implementation/rounding.inc}
{$I implementation/functions.inc}
{$I implementation/statistics.inc}
{$I implementation/finance.inc}
{$I math_control.inc}

end.
