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

implementation

end.
