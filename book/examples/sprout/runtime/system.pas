{ The unit that every program of Sprout's uses. Memory is never freed, so strings are shared without counting. }
unit System;

interface

const
  BufferSize = 4096;

type
  TCharacters = array[1..$7FFFFFF] of Char;
  TStack = array[0..$FFFFF] of Int64;
  PStack = ^TStack;

  Text = record
    Name: string;
    Handle, Position, Filled: Integer;
    Buffer: array[1..BufferSize] of Char;
  end;

var
  Output, StdErr: Text;

procedure Start(Stack: PStack);
procedure Halt(Status: Integer);
function Allocate(Size: Integer): Int64;
function ParamCount: Integer;
function ParamStr(Index: Integer): string;

function Length(const S: string): Integer;
function StringOf(C: Char): string;
function Concat(const A, B: string): string;
function Copy(const S: string; First, Count: Integer): string;
function Pos(const Part, S: string): Integer;
function CompareStr(const A, B: string): Integer;

procedure Assign(var F: Text; const Name: string);
procedure Reset(var F: Text);
procedure Rewrite(var F: Text);
procedure Close(var F: Text);
function Eof(var F: Text): Boolean;
procedure Read(var F: Text; var C: Char);
procedure Write(var F: Text; const S: string);
procedure WriteLn(var F: Text; const S: string);

implementation

const
  CallRead = 0;
  CallWrite = 1;
  CallOpen = 2;
  CallClose = 3;
  CallBreak = 12;
  CallExit = 60;
  ForWriting = $241;
  AnyoneMayUse = $1B6;
  { As Filled, it marks a file that is written. }
  Writing = -1;

type
  PCharacters = ^TCharacters;
  PString = ^TString;
  TString = record
    Length: Integer;
    Characters: TCharacters;
  end;

var
  Arguments: PStack;
  HeapNext, HeapEnd: Int64;

function Kernel(Number, A, B, C, D: Int64): Int64; syscall;

procedure Stop(const Message: string);
begin
  WriteLn(StdErr, Message);
  Halt(1);
end;

procedure Flush(var F: Text);
var
  Count: Integer;
begin
  Count := F.Position;
  F.Position := 0;
  if (Count > 0) and (Kernel(CallWrite, F.Handle, Int64(@F.Buffer), Count, 0) <> Count) and (F.Handle <> 2) then
    Stop('cannot write ' + F.Name);
end;

procedure Start(Stack: PStack);
begin
  Arguments := Stack;
  HeapNext := Kernel(CallBreak, 0, 0, 0, 0);
  HeapEnd := HeapNext;
  Output.Handle := 1;
  StdErr.Handle := 2;
end;

procedure Halt(Status: Integer);
begin
  Flush(Output);
  Flush(StdErr);
  Kernel(CallExit, Status, 0, 0, 0);
end;

function Allocate(Size: Integer): Int64;
begin
  Result := HeapNext;
  HeapNext := HeapNext + Size;
  if HeapNext > HeapEnd then
    HeapEnd := Kernel(CallBreak, HeapNext + $100000, 0, 0, 0);
  if HeapNext > HeapEnd then
    Stop('out of memory');
end;

function NewString(Size: Integer): PString;
begin
  Result := PString(Allocate(4 + Size));
  Result^.Length := Size;
end;

function ParamCount: Integer;
begin
  Result := Arguments^[0] - 1;
end;

function ParamStr(Index: Integer): string;
begin
  if Index <= ParamCount then
    while PCharacters(Arguments^[Index + 1])^[Length(Result) + 1] <> #0 do
      Result := Result + PCharacters(Arguments^[Index + 1])^[Length(Result) + 1];
end;

function Length(const S: string): Integer;
begin
  if PString(S) <> nil then
    Result := PString(S)^.Length;
end;

function StringOf(C: Char): string;
begin
  Result := string(NewString(1));
  PString(Result)^.Characters[1] := C;
end;

function Concat(const A, B: string): string;
var
  I: Integer;
begin
  Result := string(NewString(Length(A) + Length(B)));
  for I := 1 to Length(A) do
    PString(Result)^.Characters[I] := A[I];
  for I := 1 to Length(B) do
    PString(Result)^.Characters[Length(A) + I] := B[I];
end;

function Copy(const S: string; First, Count: Integer): string;
var
  I: Integer;
begin
  if First < 1 then
    First := 1;
  if Count > Length(S) - First + 1 then
    Count := Length(S) - First + 1;
  if Count > 0 then
    Result := string(NewString(Count));
  for I := 1 to Count do
    PString(Result)^.Characters[I] := S[First + I - 1];
end;

function Pos(const Part, S: string): Integer;
var
  Matched: Integer;
begin
  for Result := 1 to Length(S) - Length(Part) + 1 do
  begin
    Matched := 0;
    while (Matched < Length(Part)) and (Part[Matched + 1] = S[Result + Matched]) do
      Inc(Matched);
    if (Matched = Length(Part)) and (Matched > 0) then
      Exit;
  end;
  Result := 0;
end;

function CompareStr(const A, B: string): Integer;
var
  I: Integer;
begin
  I := 1;
  while (I <= Length(A)) and (I <= Length(B)) and (A[I] = B[I]) do
    Inc(I);
  Result := Length(A) - Length(B);
  if (I <= Length(A)) and (I <= Length(B)) then
    Result := Ord(A[I]) - Ord(B[I]);
end;

procedure Assign(var F: Text; const Name: string);
begin
  F.Name := Name;
end;

procedure Open(var F: Text; Flags: Integer);
begin
  F.Handle := Kernel(CallOpen, Int64(@PString(F.Name + #0)^.Characters), Flags, AnyoneMayUse, 0);
  if F.Handle < 0 then
    Stop('cannot open ' + F.Name);
  F.Position := 0;
  F.Filled := 0;
end;

procedure Reset(var F: Text);
begin
  Open(F, 0);
end;

procedure Rewrite(var F: Text);
begin
  Open(F, ForWriting);
  F.Filled := Writing;
end;

procedure Close(var F: Text);
begin
  if F.Filled = Writing then
    Flush(F);
  Kernel(CallClose, F.Handle, 0, 0, 0);
end;

function Eof(var F: Text): Boolean;
begin
  if F.Position = F.Filled then
  begin
    F.Position := 0;
    F.Filled := Kernel(CallRead, F.Handle, Int64(@F.Buffer), BufferSize, 0);
  end;
  if F.Filled < 0 then
    Stop('cannot read ' + F.Name);
  Result := F.Filled = 0;
end;

procedure Read(var F: Text; var C: Char);
begin
  C := #26;
  if Eof(F) then
    Exit;
  Inc(F.Position);
  C := F.Buffer[F.Position];
end;

procedure Write(var F: Text; const S: string);
var
  I: Integer;
begin
  for I := 1 to Length(S) do
  begin
    if F.Position = BufferSize then
      Flush(F);
    Inc(F.Position);
    F.Buffer[F.Position] := S[I];
  end;
end;

procedure WriteLn(var F: Text; const S: string);
begin
  Write(F, S);
  Write(F, #10);
end;

end.
