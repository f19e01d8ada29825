{ The system calls that Linux gives every newer CPU. An older one has a file of this name in its own folder. }

const
  SysGetDirectory = 17;
  SysDuplicate = 23;
  SysDuplicate3 = 24;
  SysFileControl = 25;
  SysIoControl = 29;
  SysLockFile = 32;
  SysMakeDirectoryAt = 34;
  SysUnlinkAt = 35;
  SysSymlinkAt = 36;
  SysLinkAt = 37;
  SysTruncate = 46;
  SysAccessAt = 48;
  SysChangeDirectory = 49;
  SysChangeModeAt = 53;
  SysOpenAt = 56;
  SysClose = 57;
  SysPipe = 59;
  SysReadDirectory = 61;
  SysSeek = 62;
  SysRead = 63;
  SysWrite = 64;
  SysReadLinkAt = 78;
  SysSync = 82;
  SysExitThread = 93;
  SysExitGroup = 94;
  SysWaitId = 95;
  SysGetAffinity = 123;
  SysYield = 124;
  SysKill = 129;
  SysSigAction = 134;
  SysSigProcMask = 135;
  SysUname = 160;
  SysUmask = 166;
  SysProcessId = 172;
  SysParentId = 173;
  SysUserId = 174;
  SysEffectiveUserId = 175;
  SysGroupId = 176;
  SysUnmap = 215;
  SysClone = 220;
  SysExecute = 221;
  SysMap = 222;
  SysProtect = 226;
  SysRenameAt = 276;
  SysStatus = 291;
{$ifdef CPU64}
  SysPoll = 73;
  SysSetTimesAt = 88;
  SysFutex = 98;
  SysClockTime = 113;
  SysClockSleep = 115;
{$endif}
