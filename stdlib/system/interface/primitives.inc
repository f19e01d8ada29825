{ Operations that the compiler turns into instructions. }

function PxxLeadingZeros(Value: DWord): DWord; intrinsic 'clz';
function PxxLeadingZeros(Value: QWord): QWord; intrinsic 'clz';
function PxxTrailingZeros(Value: DWord): DWord; intrinsic 'ctz';
function PxxTrailingZeros(Value: QWord): QWord; intrinsic 'ctz';
function PxxRotateLeft(Value, Distance: DWord): DWord; intrinsic 'rol';
function PxxRotateLeft(Value, Distance: QWord): QWord; intrinsic 'rol';
function PxxRotateRight(Value, Distance: DWord): DWord; intrinsic 'ror';
function PxxRotateRight(Value, Distance: QWord): QWord; intrinsic 'ror';
function PxxShiftSigned(Value, Distance: LongInt): LongInt; intrinsic 'sar';
function PxxShiftSigned(Value, Distance: Int64): Int64; intrinsic 'sar';
function PopCnt(const Value: DWord): DWord; intrinsic 'popcount';
function PopCnt(const Value: QWord): QWord; intrinsic 'popcount';
function SwapEndian(const Value: DWord): DWord; intrinsic 'bswap';
function SwapEndian(const Value: LongInt): LongInt; intrinsic 'bswap';
function SwapEndian(const Value: QWord): QWord; intrinsic 'bswap';
function SwapEndian(const Value: Int64): Int64; intrinsic 'bswap';

function PxxCallerAddress: CodePointer; intrinsic 'return_address';
function Get_Frame: Pointer; intrinsic 'frame_address';
function SPtr: Pointer; intrinsic 'stack_pointer';

procedure ReadWriteBarrier; intrinsic 'fence';
procedure ReadBarrier; intrinsic 'fence';
procedure WriteBarrier; intrinsic 'fence';
procedure ReadDependencyBarrier; intrinsic 'fence';

{ Each returns the old value. }
function InterlockedExchangeAdd(var Target: LongInt; Amount: LongInt): LongInt; intrinsic 'atomic_add';
function InterlockedExchange(var Target: LongInt; Value: LongInt): LongInt; intrinsic 'atomic_exchange';
function InterlockedCompareExchange(var Target: LongInt; Value, Expected: LongInt): LongInt;
  intrinsic 'atomic_compare_exchange';
function InterlockedExchangeAdd(var Target: Cardinal; Amount: Cardinal): Cardinal; intrinsic 'atomic_add';
function InterlockedExchange(var Target: Cardinal; Value: Cardinal): Cardinal; intrinsic 'atomic_exchange';
function InterlockedCompareExchange(var Target: Cardinal; Value, Expected: Cardinal): Cardinal;
  intrinsic 'atomic_compare_exchange';
function InterlockedExchangeAdd(var Target: Pointer; Amount: Pointer): Pointer; intrinsic 'atomic_add';
function InterlockedExchange(var Target: Pointer; Value: Pointer): Pointer; intrinsic 'atomic_exchange';
function InterlockedCompareExchange(var Target: Pointer; Value, Expected: Pointer): Pointer;
  intrinsic 'atomic_compare_exchange';
function InterlockedExchangeAdd64(var Target: Int64; Amount: Int64): Int64; intrinsic 'atomic_add';
function InterlockedExchange64(var Target: Int64; Value: Int64): Int64; intrinsic 'atomic_exchange';
function InterlockedCompareExchange64(var Target: Int64; Value, Expected: Int64): Int64;
  intrinsic 'atomic_compare_exchange';
function InterlockedExchangeAdd64(var Target: QWord; Amount: QWord): QWord; intrinsic 'atomic_add';
function InterlockedExchange64(var Target: QWord; Value: QWord): QWord; intrinsic 'atomic_exchange';
function InterlockedCompareExchange64(var Target: QWord; Value, Expected: QWord): QWord;
  intrinsic 'atomic_compare_exchange';
