{ Lists that own objects, stacks, queues and hash tables. }
unit Contnrs;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Classes;

{$I interface/object_lists.inc}
{$I interface/queues.inc}
{$I interface/hash_lists.inc}
{$I interface/hash_tables.inc}

implementation

uses
  RTLConsts;

{$I implementation/object_lists.inc}
{$I implementation/queues.inc}
{$I implementation/hash_lists.inc}
{$I implementation/hash_tables.inc}

end.
