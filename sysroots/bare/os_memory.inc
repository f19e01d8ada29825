{ The memory map, as the linker has it. }

var
  DataStart: Byte; external name 'pxx_data_start';
  DataEnd: Byte; external name 'pxx_data_end';
  DataImage: Byte; external name 'pxx_data_image';
  HeapStart: Byte; external name 'pxx_heap_start';
  HeapEnd: Byte; external name 'pxx_heap_end';
  StackEnd: Byte; external name 'pxx_stack_end';

function BytesBetween(const Start, Stop): PtrUInt; inline;
begin
  Result := PtrUInt(@Stop) - PtrUInt(@Start);
end;
