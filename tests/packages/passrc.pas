{ Runs the tests of fcl-passrc, which has no runner of its own. }
program PasSrcTests;

uses
  ConsoleTestRunner, TcScanner, TcTypeParser, TcStatements, TcBaseParser, TcModuleParser, TConstParser, TcVarParser,
  TcClassType, TcExprParser, TcProcFunc, TcPasSrcUtil, TcResolver, TcUseAnalyzer, TcGenerics, TcResolveGenerics;

begin
  with TTestRunner.Create(nil) do
    try
      Initialize;
      Run;
    finally
      Free;
    end;
end.
