{ Stands in for the unit of Linux, to say what is lacking. }
unit Pipes;

{$fatal this target has no pipes, which unit Pipes needs}

interface

implementation

end.
