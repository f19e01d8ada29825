{ More routines on strings: searching, words, padding and numerals. }
unit StrUtils;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Types;

{$I interface/searching.inc}
{$I interface/editing.inc}
{$I interface/words.inc}
{$I interface/numerals.inc}

implementation

uses
  Classes;

{$I implementation/searching.inc}
{$I implementation/editing.inc}
{$I implementation/words.inc}
{$I implementation/numerals.inc}

end.
