{ Generic lists, queues, stacks, dictionaries and sets. }
unit Generics.Collections;

{$mode delphi}

interface

uses
  SysUtils, Classes, RTLConsts, Generics.Defaults;

{$I interface/enumerables.inc}
{$I interface/arrays.inc}
{$I interface/lists.inc}
{$I interface/queues.inc}
{$I interface/dictionaries.inc}
{$I interface/trees.inc}
{$I interface/sets.inc}

const
  EmptyRecord: TEmptyRecord = ();

implementation

{$I implementation/enumerables.inc}
{$I implementation/arrays.inc}
{$I implementation/lists.inc}
{$I implementation/queues.inc}
{$I implementation/dictionaries.inc}
{$I implementation/trees.inc}
{$I implementation/sets.inc}

end.
