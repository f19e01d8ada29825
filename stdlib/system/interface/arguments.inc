{ The command line and the environment. }

var
  argc: LongInt;
  argv: PPChar;
  envp: PPChar;

function ParamCount: LongInt;
function ParamStr(Index: LongInt): ShortString;
