{ Run-time type information: what TypeInfo yields, and published properties by name. }
unit TypInfo;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$modeswitch advancedrecords}

interface

uses
  SysUtils;

{$I interface/records.inc}
{$I interface/tables.inc}
{$I interface/ordinals.inc}
{$I interface/lookup.inc}
{$I interface/properties.inc}

implementation

{$I implementation/records.inc}
{$I implementation/tables.inc}
{$I implementation/ordinals.inc}
{$I implementation/lookup.inc}
{$I implementation/accessors.inc}
{$I implementation/properties.inc}
{$I implementation/values.inc}

end.
