{ What compiled code calls and lays out. The compiler finds the routines by their public names. }

{ Moves the code that follows out of the usual path. }
procedure Seldom; intrinsic 'cold';

{$I implementation/checks.inc}
{$I implementation/memory.inc}
{$if defined(CPU32) and not defined(CPUWASM)}
{$I implementation/pairs.inc}
{$endif}
{$I implementation/bit_fields.inc}
{$ifdef EMBEDDED}
{$I static_heap.inc}
{$else}
{$I implementation/allocator.inc}
{$endif}
{$ifdef PXX_HEAP_DEBUG}
{$I implementation/heap_debug.inc}
{$endif}
{$I implementation/heap.inc}
{$I implementation/strings.inc}
{$I implementation/concatenation.inc}
{$I implementation/short_strings.inc}
{$I implementation/managed.inc}
{$I implementation/arrays.inc}
{$I implementation/classes.inc}
{$I implementation/interfaces.inc}
{$I implementation/exceptions.inc}
