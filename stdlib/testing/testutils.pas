{ Accepted for test programs that name it. What they use of it is in FPCUnit. }
unit TestUtils;

interface

implementation

end.
