{ Generic lists, queues, stacks, dictionaries and sets. }
unit Generics.Collections;

{$mode delphi}

interface

uses
  SysUtils, Classes, RTLConsts, Generics.Defaults;

{$I interface/enumerables.inc}
{$I interface/lists.inc}
{$I interface/queues.inc}
{$I interface/dictionaries.inc}

implementation

{$I implementation/enumerables.inc}
{$I implementation/lists.inc}
{$I implementation/queues.inc}
{$I implementation/dictionaries.inc}

end.

end.
