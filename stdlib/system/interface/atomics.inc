{ Atomic counting. Each returns the new value. }

function InterlockedIncrement(var Target: LongInt): LongInt; inline;
function InterlockedDecrement(var Target: LongInt): LongInt; inline;
function InterlockedIncrement(var Target: Cardinal): Cardinal; inline;
function InterlockedDecrement(var Target: Cardinal): Cardinal; inline;
function InterlockedIncrement64(var Target: Int64): Int64; inline;
function InterlockedDecrement64(var Target: Int64): Int64; inline;
function InterlockedIncrement64(var Target: QWord): QWord; inline;
function InterlockedDecrement64(var Target: QWord): QWord; inline;
function InterlockedIncrement(var Target: Pointer): Pointer; inline;
function InterlockedDecrement(var Target: Pointer): Pointer; inline;
function InterlockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer; inline;
