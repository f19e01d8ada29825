{ Stands in for the unit of Linux, to say what is lacking. }
unit UnixType;

{$fatal this target has no system calls of Linux, which unit UnixType needs}

interface

implementation

end.
