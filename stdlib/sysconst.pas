{ The messages of SysUtils. }
unit SysConst;

interface

resourcestring
  SAbortError = 'Operation aborted';
  SAbstractError = 'Abstract method called';
  SAccessDenied = 'Access denied';
  SAccessViolation = 'Access violation';
  SArgumentMissing = 'Missing argument in format "%s"';
  SAssertError = '%s (%s, line %d)';
  SAssertionFailed = 'Assertion failed';
  SBusError = 'Bus error or misaligned data access';
  SCannotCreateEmptyDir = 'Cannot create empty directory';
  SCharacterIndexOutOfBounds = 'Character index out of bounds (%d)';
  SControlC = 'Control-C hit';
  SDiskFull = 'Disk Full';
  SDispatchError = 'No variant method call dispatch';
  SDivByZero = 'Division by zero';
  SEndOfFile = 'Read past end of file';
  SErrInvalidTimeFormat = '"%s" is not a valid time';
  SExecuteProcessFailed = 'Failed to execute "%s", error code: %d';
  SExternalException = 'External exception %x';
  SFileNotAssigned = 'File not assigned';
  SFileNotFound = 'File not found';
  SFileNotOpen = 'File not open';
  SFileNotOpenForInput = 'File not open for input';
  SFileNotOpenForOutput = 'File not open for output';
  SInvalidFileName = 'Invalid filename';
  SIntOverflow = 'Arithmetic overflow';
  SIntfCastError = 'Interface not supported';
  SInvalidArgIndex = 'Invalid argument index in format "%s"';
  SInvalidArgument = 'Invalid argument';
  SInvalidBCD = '%x is an invalid BCD value';
  SInvalidBoolean = '"%s" is not a valid boolean.';
  SInvalidCast = 'Invalid type cast';
  SInvalidCount = 'Invalid count (%d)';
  SInvalidCurrency = 'Invalid currency: %s';
  SInvalidDate = '"%s" is not a valid date format';
  SInvalidDateTime = '"%s" is not a valid date/time value.';
  SInvalidDestinationIndex = 'Invalid destination index (%d)';
  SInvalidDrive = 'Invalid drive specified';
  SInvalidFileHandle = 'Invalid file handle';
  SInvalidFloat = '"%s" is an invalid float';
  SInvalidFormat = 'Invalid format specifier : "%s"';
  SInvalidGUID = '"%s" is not a valid GUID value';
  SInvalidInput = 'Invalid input';
  SInvalidInteger = '"%s" is an invalid integer';
  SInvalidOp = 'Invalid floating point operation';
  SInvalidPointer = 'Invalid pointer operation';
  SInvalidVarCast = 'Invalid variant type cast';
  SInvalidVarOp = 'Invalid variant operation';
  SListIndexError = 'List index (%d) out of bounds';
  SOSError = 'System error, (OS Code %d):' + LineEnding + '%s';
  SObjectCheckError = 'Object reference is Nil';
  SOutOfMemory = 'Out of memory';
  SOverflow = 'Floating point overflow';
  SPrivilege = 'Privileged instruction';
  SRangeError = 'Range check error';
  SSafecallException = 'Exception in safecall method';
  SStackOverflow = 'Stack overflow';
  STooManyOpenFiles = 'Too many open files';
  SUnderflow = 'Floating point underflow';
  SUnknownRunTimeError = 'Unknown Run-Time error : %3.3d';
  SVarArrayBounds = 'Variant array bounds error';
  SVarArrayCreate = 'Variant array cannot be created';
  SVarNotArray = 'Variant doesn''t contain an array';
  SZeroDivide = 'Floating point division by zero';

implementation

end.
