{ Test cases: each published method of a TTestCase is one test. }
unit FPCUnit;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Classes;

{$I interface/assertions.inc}
{$I interface/tests.inc}

implementation

{$I implementation/assertions.inc}
{$I implementation/tests.inc}

end.
