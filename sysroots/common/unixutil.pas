{ Stands in for the unit of Linux, to say what is lacking. }
unit UnixUtil;

{$fatal this target has no Unix interface, which unit UnixUtil needs}

interface

implementation

end.
