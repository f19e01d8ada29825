{ Stands in for the unit of Linux, to say what is lacking. }
unit Linux;

{$fatal this target has no Linux kernel, which unit Linux needs}

interface

implementation

end.
