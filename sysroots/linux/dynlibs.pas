{ Shared libraries that are loaded while the program runs. }
unit DynLibs;

{$mode objfpc}{$H+}

interface

type
  TLibHandle = System.TLibHandle;
  TOrdinalEntry = System.TOrdinalEntry;

const
  NilHandle = System.NilHandle;
  SharedSuffix = System.SharedSuffix;

{ NilHandle if it fails. }
function LoadLibrary(const Name: RawByteString): TLibHandle;
function LoadLibrary(const Name: UnicodeString): TLibHandle;
{ The same, and the library's start-up cannot change how floats round or trap. }
function SafeLoadLibrary(const Name: RawByteString): TLibHandle;
function SafeLoadLibrary(const Name: UnicodeString): TLibHandle;
function GetProcedureAddress(Handle: TLibHandle; const Name: AnsiString): Pointer;
function GetProcAddress(Handle: TLibHandle; const Name: AnsiString): Pointer;
function UnloadLibrary(Handle: TLibHandle): Boolean;
function FreeLibrary(Handle: TLibHandle): Boolean;
{ Why the last of these calls failed. }
function GetLoadErrorStr: string;

implementation

uses
  dl;

function LoadLibrary(const Name: RawByteString): TLibHandle; public name 'pxx_loader_load_library';
begin
  Result := TLibHandle(dlopen(PChar(Name), RTLD_LAZY));
end;

function LoadLibrary(const Name: UnicodeString): TLibHandle; public name 'pxx_loader_load_library_unicode';
begin
  Result := LoadLibrary(UTF8Encode(Name));
end;

function SafeLoadLibrary(const Name: RawByteString): TLibHandle; public name 'pxx_loader_safe_load_library';
{$if declared(Get8087CW)}
var
  X87: Word;
  Sse: DWord;
begin
  X87 := Get8087CW;
  Sse := GetMXCSR;
  Result := LoadLibrary(Name);
  Set8087CW(X87);
  SetMXCSR(Sse);
{$else}
begin
  Result := LoadLibrary(Name);
{$endif}
end;

function SafeLoadLibrary(const Name: UnicodeString): TLibHandle; public name 'pxx_loader_safe_load_library_unicode';
begin
  Result := SafeLoadLibrary(UTF8Encode(Name));
end;

function GetProcedureAddress(Handle: TLibHandle; const Name: AnsiString): Pointer;
  public name 'pxx_loader_get_procedure_address';
begin
  Result := dlsym(Handle, PChar(Name));
end;

function GetProcAddress(Handle: TLibHandle; const Name: AnsiString): Pointer;
  public name 'pxx_loader_get_proc_address';
begin
  Result := GetProcedureAddress(Handle, Name);
end;

function UnloadLibrary(Handle: TLibHandle): Boolean; public name 'pxx_loader_unload_library';
begin
  Result := (Handle <> NilHandle) and (dlclose(Handle) = 0);
end;

function FreeLibrary(Handle: TLibHandle): Boolean; public name 'pxx_loader_free_library';
begin
  Result := UnloadLibrary(Handle);
end;

function GetLoadErrorStr: string; public name 'pxx_loader_get_load_error_str';
begin
  Result := dlerror;
end;

end.
