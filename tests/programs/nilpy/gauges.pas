unit Gauges;

{$mode objfpc}{$H+}

interface

const
  Limit = 100;
  Title = 'gauges';
  Half = 0.5;
  IsMetric = True;

function Twice(Value: Byte): Integer; overload;
function Twice(const Text: string): string; overload;
function Mean(A, B: Single): Double;
function IsSmall(Value: Int64; Inverts: Boolean): Boolean;
procedure Report(Text: string);
procedure Check(Value: Integer);
procedure Reset(var Value: Integer);

implementation

uses
  SysUtils;

function Twice(Value: Byte): Integer;
begin
  Result := 2 * Value;
end;

function Twice(const Text: string): string;
begin
  Result := Text + Text;
end;

function Mean(A, B: Single): Double;
begin
  Result := (A + B) / 2;
end;

function IsSmall(Value: Int64; Inverts: Boolean): Boolean;
begin
  Result := (Value < Limit) xor Inverts;
end;

procedure Report(Text: string);
begin
  WriteLn(Text, ' has ', Length(Text), ' bytes');
end;

procedure Check(Value: Integer);
begin
  if Value > Limit then
    raise ERangeError.CreateFmt('%d is too much', [Value]);
end;

procedure Reset(var Value: Integer);
begin
  Value := 0;
end;

initialization
  WriteLn('Pascal is ready');
end.
