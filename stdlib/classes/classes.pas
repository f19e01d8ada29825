{ Lists, string lists, streams, components and threads. }
unit Classes;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$modeswitch advancedrecords}{$modeswitch functionreferences}{$modeswitch anonymousfunctions}

interface

uses
  SysUtils, Types, TypInfo, RTLConsts;

{$I interface/types.inc}
{$I interface/observers.inc}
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
{$I interface/actions.inc}
{$I interface/filers.inc}
{$I interface/binary_filers.inc}
{$I interface/reader.inc}
{$I interface/writer.inc}
{$I interface/identifiers.inc}
{$I interface/references.inc}
{$I interface/data_modules.inc}
{$I interface/parser.inc}
{$I interface/object_text.inc}
{$I interface/threads.inc}

implementation

{$I ../shared/sorting.inc}
{$I implementation/types.inc}
{$I implementation/observers.inc}
{$I implementation/pointer_lists.inc}
{$I implementation/lists.inc}
{$I implementation/bits.inc}
{$I implementation/streams.inc}
{$I implementation/memory_streams.inc}
{$I implementation/persistent.inc}
{$I implementation/strings.inc}
{$I implementation/strings_mapping.inc}
{$I implementation/strings_files.inc}
{$I implementation/string_list.inc}
{$I implementation/collections.inc}
{$I implementation/components.inc}
{$I implementation/component_interfaces.inc}
{$I implementation/actions.inc}
{$I implementation/filers.inc}
{$I implementation/binary_reader.inc}
{$I implementation/binary_writer.inc}
{$I implementation/identifiers.inc}
{$I implementation/references.inc}
{$I implementation/reader_values.inc}
{$I implementation/reader.inc}
{$I implementation/writer_values.inc}
{$I implementation/writer.inc}
{$I implementation/data_modules.inc}
{$I implementation/parser.inc}
{$I implementation/binary_to_text.inc}
{$I implementation/text_to_binary.inc}
{$I implementation/threads.inc}

initialization
  MainThreadID := GetCurrentThreadId;
  GlobalNameSpace := TSimpleRWSync.Create;
finalization
  FreeAndNil(RegisteredClasses);
  if Assigned(CallQueued) then
    RTLEventDestroy(CallQueued);
end.
