{ What compiled NilPy calls: objects, exceptions, the memory of lists, strings and files.

  Every number that crosses has 64 bits. A string is UTF-8, and has the code page CP_ASCII exactly if it is all
  ASCII, so that its length and its characters are found at once. Offsets count bytes from zero. }
unit PxxPython;

{$mode objfpc}{$H+}{$I-}{$R-}{$Q-}

interface

implementation

uses
  CRuntime, PxxValues;

type
  PObject = ^TObjectHeader;
  TDestroyer = procedure(Doomed: PObject);
  TObjectHeader = record
    case Boolean of
      False: (Count: SizeInt; Descriptor: ^TDestroyer);
      True: (NextDoomed: PObject);
  end;

  TRaised = class
    Value: PObject;
    destructor Destroy; override;
  end;

const
  { Deeper objects wait, so that a long chain does not overflow the stack. }
  DeepestDestruction = 50;

var
  DestructionDepth: SizeInt;
  Waiting: PObject;

procedure Resume(Raised: PExceptObject); external name 'pxx_resume';
procedure EndHandler(Handled: PExceptObject); external name 'pxx_end_handler';

procedure Start; public name 'pxx_py_start';
begin
  MaskFloatTraps;
end;

procedure SetStatus(Status: Int64); public name 'pxx_py_set_status';
begin
  ExitCode := Status and $FF;
end;

procedure Stop; public name 'pxx_py_stop';
begin
  Halt(ExitCode);
end;

function NewObject(Size: PtrUInt; Descriptor: Pointer): PObject; public name 'pxx_py_new';
begin
  Result := AllocMem(Size);
  Result^.Count := 1;
  Result^.Descriptor := Descriptor;
end;

procedure DestroyObject(Doomed: PObject); noinline; public name 'pxx_py_destroy';
begin
  Doomed^.NextDoomed := Waiting;
  Waiting := Doomed;
  if DestructionDepth = DeepestDestruction then
    Exit;
  Inc(DestructionDepth);
  while Waiting <> nil do
  begin
    Doomed := Waiting;
    Waiting := Doomed^.NextDoomed;
    { Its last method may count it up and down. }
    Doomed^.Count := 1;
    Doomed^.Descriptor^(Doomed);
    FreeMem(Doomed);
  end;
  Dec(DestructionDepth);
end;

destructor TRaised.Destroy;
begin
  if Value = nil then
    Exit;
  Dec(Value^.Count);
  if Value^.Count = 0 then
    DestroyObject(Value);
end;

{ Takes over the caller's count. }
procedure RaiseObject(Value: PObject); noinline; public name 'pxx_py_raise';
var
  Raised: TRaised;
begin
  Raised := TRaised.Create;
  Raised.Value := Value;
  raise Raised;
end;

{ Lets every other kind of exception go on. }
function CatchObject(Raised: PExceptObject): PObject; noinline; public name 'pxx_py_catch';
begin
  if not (Raised^.FObject is TRaised) then
    Resume(Raised);
  Result := TRaised(Raised^.FObject).Value;
  TRaised(Raised^.FObject).Value := nil;
  EndHandler(Raised);
end;

{ Whether this many bytes can be asked of the heap at all. }
function IsSize(Size: Int64): Boolean; public name 'pxx_py_is_size';
begin
  Result := (Size <= High(SizeInt) div 4) and (Size < Int64(1) shl 40);
end;

function Resize(Block: Pointer; Size: Int64): Pointer; public name 'pxx_py_resize';
begin
  Result := ReallocMem(Block, Size);
end;

procedure MoveWithin(Block: PByte; Target, Source, Size: Int64); public name 'pxx_py_move';
begin
  Move(Block[Source], Block[Target], Size);
end;

{$I python_strings.inc}
{$I python_characters.inc}
{$I python_files.inc}

end.
