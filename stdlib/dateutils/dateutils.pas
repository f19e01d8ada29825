{ Calendar arithmetic on TDateTime. Weeks are those of ISO 8601, and start on Monday. }
unit DateUtils;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Math;

{$I interface/calendar.inc}
{$I interface/arithmetic.inc}
{$I interface/exchange.inc}

implementation

{$I implementation/calendar.inc}
{$I implementation/arithmetic.inc}
{$I implementation/exchange.inc}

end.
