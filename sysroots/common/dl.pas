{ Stands in for the unit of Linux, to say what is lacking. }
unit dl;

{$fatal this target has no shared libraries, which unit dl needs}

interface

implementation

end.
