{ Accepted for programs written for Free Pascal, where it turns threads on. Here System always has them. }
unit CThreads;

interface

implementation

end.
