{ Runs the tests of rtl-generics against our Generics units, but for those of its extra hash maps and trees. }
program GenericsTests;

uses
  ConsoleTestRunner, Tests.Generics.ArrayHelper, Tests.Generics.StdCollections,
  Tests.Generics.Sets, Tests.Generics.Queue, Tests.Generics.Stack, Tests.Generics.Dictionary;

begin
  with TTestRunner.Create(nil) do
    try
      Initialize;
      Run;
    finally
      Free;
    end;
end.
