{ The flags that differ between CPUs. }

const
{$if defined(CPUARM) or defined(CPUAARCH64)}
  O_DIRECTORY = $4000;
  O_NOFOLLOW = $8000;
  O_LARGEFILE = $20000;
{$else}
  O_LARGEFILE = $8000;
  O_DIRECTORY = $10000;
  O_NOFOLLOW = $20000;
{$endif}
  MAP_ANONYMOUS = {$ifdef CPUXTENSA} $800 {$else} $20 {$endif};
