{ Stands in for the unit of Linux, to say what is lacking. }
unit Crt;

{$fatal this target has no terminal control, which unit Crt needs}

interface

implementation

end.
