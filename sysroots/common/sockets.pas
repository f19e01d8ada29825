{ Stands in for the unit of Linux, to say what is lacking. }
unit Sockets;

{$fatal this target has no sockets, which unit Sockets needs}

interface

implementation

end.
