{ The unit that every program uses: types, files, strings, start-up, and what compiled code calls.

  Whatever start-up and exit can reach is in every executable, so they name as little as they can. }
unit System;

{$mode objfpc}{$H-}{$R-}{$Q-}{$I-}{$goto on}{$inline on}
{$modeswitch advancedrecords}

interface

{$I interface/types.inc}
{$I os_types.inc}
{$I interface/file_records.inc}
{$I interface/primitives.inc}
{$I runtime/interface.inc}
{$I interface/open_arguments.inc}
{$I interface/bits.inc}
{$I interface/atomics.inc}
{$I interface/exit.inc}
{$I interface/arguments.inc}
{$I interface/float_records.inc}
{$I interface/maths.inc}
{$I interface/random.inc}
{$I interface/short_strings.inc}
{$I interface/code_pages.inc}
{$I interface/ansi_strings.inc}
{$I interface/unicode_strings.inc}
{$I interface/utf8.inc}
{$I interface/conversions.inc}
{$I interface/integer_text.inc}
{$I interface/float_format.inc}
{$I interface/float_parse.inc}
{$I interface/enum_text.inc}
{$I interface/binary_files.inc}
{$I interface/text_files.inc}
{$I interface/text_write.inc}
{$I interface/text_read.inc}
{$I interface/directories.inc}
{$I interface/threads.inc}
{$I interface/libraries.inc}
{$I interface/variants.inc}
{$I cpu_interface.inc}
{$I os_interface.inc}

implementation

{$I system_calls.inc}
{$I os_memory.inc}
{$I os_files.inc}
{$I os_process.inc}
{$I cpu.inc}
{$I runtime/implementation.inc}
{$I implementation/bits.inc}
{$I implementation/atomics.inc}
{$I implementation/arguments.inc}
{$I implementation/float_records.inc}
{$I implementation/maths.inc}
{$I implementation/random.inc}
{$I implementation/short_strings.inc}
{$I implementation/code_pages.inc}
{$I implementation/ansi_strings.inc}
{$I implementation/unicode_strings.inc}
{$I implementation/utf8.inc}
{$I implementation/conversions.inc}
{$I implementation/integer_text.inc}
{$I implementation/decimal.inc}
{$I implementation/float_format.inc}
{$I implementation/float_parse.inc}
{$I implementation/enum_text.inc}
{$I implementation/binary_files.inc}
{$I implementation/text_files.inc}
{$I implementation/text_write.inc}
{$I implementation/text_read.inc}
{$I implementation/text_read_iso.inc}
{$I implementation/directories.inc}
{$I implementation/variant_values.inc}
{$I implementation/variant_operators.inc}
{$I implementation/variant_arrays.inc}
{$I implementation/variant_members.inc}
{$I implementation/error_text.inc}
{$I os_symbols.inc}
{$I implementation/stack_traces.inc}
{$I implementation/exit.inc}
{$I os_signals.inc}
{$I os_start.inc}
{$I os_locks.inc}
{$I os_threads.inc}
{$I implementation/thread_names.inc}

end.
