{ Free Pascal's generic lists and maps. They need only `=` of an item, and `<` and `>` of a key. }
unit FGL;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Types, RTLConsts;

{$I interface/lists.inc}
{$I interface/maps.inc}

implementation

{$I ../shared/sorting.inc}
{$I implementation/lists.inc}
{$I implementation/maps.inc}

end.
