{ Stands in for the unit of Linux, to say what is lacking. }
unit TermIO;

{$fatal this target has no terminal control, which unit TermIO needs}

interface

implementation

end.
