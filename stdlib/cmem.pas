{ Accepted for programs that name it to get a faster or thread-safe heap. The built-in one is both, and stays. }
unit CMem;

interface

implementation

end.
