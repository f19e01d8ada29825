{ The types of the Linux interface. }
unit UnixType;

{$packrecords c}

interface

uses
  CTypes;

{$I c_aliases.inc}

  TimeSpec = record
    tv_sec: time_t;
    tv_nsec: Int64;
  end;
  TTimeSpec = TimeSpec;
  PTimeSpec = ^TimeSpec;

  TimeVal = record
    tv_sec: time_t;
    tv_usec: Int64;
  end;
  TTimeVal = TimeVal;
  PTimeVal = ^TimeVal;

  TStatFS = packed record
    fstype, bsize: clong;
    blocks, bfree, bavail, files, ffree: QWord;
    fsid: array[0..1] of cint;
    namelen, frsize, flags: clong;
    spare: array[0..3] of clong;
  end;
  PStatFS = ^TStatFS;

implementation

end.
