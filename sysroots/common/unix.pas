{ Stands in for the unit of Linux, to say what is lacking. }
unit Unix;

{$fatal this target has no system calls of Linux, which unit Unix needs}

interface

implementation

end.
