{ Stands in for the unit of Linux, to say what is lacking. }
unit DynLibs;

{$fatal this target has no shared libraries, which unit DynLibs needs}

interface

implementation

end.
