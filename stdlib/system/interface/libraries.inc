{ Shared libraries that are loaded while the program runs. Unit DynLibs has the routines, and describes them. }

type
  TLibHandle = PtrInt;
  HModule = PtrInt;
  TOrdinalEntry = SizeUInt;

const
  NilHandle = TLibHandle(0);
  SharedSuffix = 'so';

function LoadLibrary(const Name: RawByteString): TLibHandle; external name 'pxx_loader_load_library';
function LoadLibrary(const Name: UnicodeString): TLibHandle; external name 'pxx_loader_load_library_unicode';
function SafeLoadLibrary(const Name: RawByteString): TLibHandle; external name 'pxx_loader_safe_load_library';
function SafeLoadLibrary(const Name: UnicodeString): TLibHandle;
  external name 'pxx_loader_safe_load_library_unicode';
function GetProcedureAddress(Handle: TLibHandle; const Name: AnsiString): Pointer;
  external name 'pxx_loader_get_procedure_address';
function GetProcAddress(Handle: TLibHandle; const Name: AnsiString): Pointer;
  external name 'pxx_loader_get_proc_address';
function UnloadLibrary(Handle: TLibHandle): Boolean; external name 'pxx_loader_unload_library';
function FreeLibrary(Handle: TLibHandle): Boolean; external name 'pxx_loader_free_library';
function GetLoadErrorStr: AnsiString; external name 'pxx_loader_get_load_error_str';
