{ Stands in for the unit of Linux, to say what is lacking. }
unit InitC;

{$fatal this target has no system C library, which unit InitC needs}

interface

implementation

end.
