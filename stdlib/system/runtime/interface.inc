{ What compiled code calls and lays out. The compiler finds the routines by their public names. }

{$I interface/memory.inc}
{$I interface/heap.inc}
{$I interface/strings.inc}
{$I interface/managed.inc}
{$I interface/classes.inc}
{$I interface/interfaces.inc}
{$I interface/exceptions.inc}
