{ The standard functions on reals. Sin, Cos, ArcTan, Exp and Ln have their kernels in the sysroot. }

function Int(X: ValReal): ValReal;
function Frac(X: ValReal): ValReal;
function Sin(X: ValReal): ValReal;
function Cos(X: ValReal): ValReal;
function ArcTan(X: ValReal): ValReal;
function Exp(X: ValReal): ValReal;
function Ln(X: ValReal): ValReal;
