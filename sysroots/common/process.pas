{ Stands in for the unit of Linux, to say what is lacking. }
unit Process;

{$fatal this target has no processes, which unit Process needs}

interface

implementation

end.
