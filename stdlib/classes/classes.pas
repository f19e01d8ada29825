{ Lists, string lists, streams, components and threads. }
unit Classes;

{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

uses
  SysUtils, Types, RTLConsts;

{$I interface/types.inc}
{$I interface/pointer_lists.inc}
{$I interface/lists.inc}
{$I interface/bits.inc}
{$I interface/streams.inc}
{$I interface/memory_streams.inc}
{$I interface/persistent.inc}
{$I interface/strings.inc}
{$I interface/string_list.inc}
{$I interface/collections.inc}
{$I interface/components.inc}
{$I interface/threads.inc}

implementation

{$I ../shared/sorting.inc}
{$I implementation/types.inc}
{$I implementation/pointer_lists.inc}
{$I implementation/lists.inc}
{$I implementation/bits.inc}
{$I implementation/streams.inc}
{$I implementation/memory_streams.inc}
{$I implementation/persistent.inc}
{$I implementation/strings.inc}
{$I implementation/string_list.inc}
{$I implementation/collections.inc}
{$I implementation/components.inc}
{$I implementation/threads.inc}

initialization
  MainThreadID := GetCurrentThreadId;
finalization
  FreeAndNil(RegisteredClasses);
  if Assigned(CallQueued) then
    RTLEventDestroy(CallQueued);
end.
