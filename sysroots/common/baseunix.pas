{ Stands in for the unit of Linux, to say what is lacking. }
unit BaseUnix;

{$fatal this target has no system calls of Linux, which unit BaseUnix needs}

interface

implementation

end.
