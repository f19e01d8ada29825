{ What System offers on the 32-bit RISC CPUs. }

type
  Jmp_Buf = record
    { The return address, the frame pointer, and the other registers that a call preserves. }
    Saved: array[0..{$if defined(CPURISCV)} 12 {$elseif defined(CPUARM)} 8 {$else} 4 {$endif}] of PtrUInt;
    sp: PtrUInt;
{$ifdef CPUARM}
    Floats: array[0..15] of DWord;
{$endif}
  end;

function PxxGetRounding: TFPURoundingMode;
procedure PxxSetRounding(Mode: TFPURoundingMode);
procedure SysInitFPU;
procedure SysResetFPU;

{$I contexts_interface.inc}
