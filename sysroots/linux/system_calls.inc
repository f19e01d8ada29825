{ Raw Linux system calls. A result from -4095 to -1 is a negated error number. }

{$I kernel_numbers.inc}

const
  AtWorkingDirectory = -100;
  ErrorInterrupted = 4;
  ErrorTryAgain = 11;

function Kernel(Number: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B, C: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B, C, D: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B, C, D, E: PtrInt): PtrInt; intrinsic 'syscall';
function Kernel(Number, A, B, C, D, E, F: PtrInt): PtrInt; intrinsic 'syscall';
