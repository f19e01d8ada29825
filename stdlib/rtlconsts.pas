{ The messages of Classes and the containers. }
unit RTLConsts;

interface

resourcestring
  SArgumentOutOfRange = 'Argument out of range';
  SAssignError = 'Cannot assign a %s to a %s.';
  SBitsIndexError = 'Bit index out of range: %d';
  SCheckSynchronizeError = 'CheckSynchronize called from non-main thread "$%x"';
  SClassNotFound = 'Class "%s" not found';
  SCollectionDuplicate = 'Collection does not allow duplicates';
  SDuplicateClass = 'A class named "%s" already exists';
  SDuplicateItem = 'Duplicates not allowed in this list ($0%x)';
  SDuplicateName = 'Duplicate name: A component named "%s" already exists';
  SDictionaryKeyDoesNotExist = 'Dictionary key does not exist';
  SDuplicatesNotAllowed = 'Duplicates not allowed in dictionary';
  SDuplicateString = 'String list does not allow duplicates';
  SErrFindNeedsSortedList = 'Cannot use find on unsorted list';
  SFCreateError = 'Unable to create file "%s"';
  SFCreateErrorEx = 'Unable to create file "%s": %s';
  SFOpenError = 'Unable to open file "%s"';
  SFOpenErrorEx = 'Unable to open file "%s": %s';
  SInvalidDateTime = '"%s" is not a valid date and time.';
  SInvalidImage = 'Invalid stream format';
  SInvalidName = '"%s" is not a valid component name';
  SInvalidProperty = 'Invalid property value';
  SInvalidPropertyType = 'Property type (%d) is not valid.';
  SInvalidPropertyValue = 'Invalid value for property';
  SItemNotFound = 'Item not found';
  SListCapacityError = 'List capacity (%d) exceeded.';
  SListCountError = 'List count (%d) out of bounds.';
  SListIndexError = 'List index (%d) out of bounds';
  SMemoryStreamError = 'Out of memory while expanding memory stream';
  SReadError = 'Stream read error';
  SSortedListError = 'Operation not allowed on sorted list';
  SStreamNoReading = 'Reading from %s is not supported';
  SStreamNoSeek = '%s.Seek not implemented';
  SStreamNoWriting = 'Writing to %s is not supported';
  SStreamSetSize = 'Stream.SetSize failed';
  SThreadCreateError = 'Thread creation error: %s';
  SUnknownProperty = 'Unknown property: "%s"';
  SWriteError = 'Stream write error';

  { Components and their streaming. }
  SAncestorNotFound = 'Ancestor class for "%s" not found.';
  SComponentDoesntImplement = 'Component "%s" doesn''t implement "%s"';
  SEmptyStreamIllegalReader = 'Illegal Nil stream for TReader constructor';
  SEmptyStreamIllegalWriter = 'Illegal Nil stream for TWriter constructor';
  SErrInvalidPropertyType = 'Invalid property type from streamed property: %d';
  SErrNoStreaming = 'Failed to initialize component class "%s": No streaming method available.';
  SErrNotObserver = 'Instance of class %s is not an observer.';
  SInvalidPropertyPath = 'Invalid property path';
  SNoComSupport = '"%s" has not been registered as a COM class';
  SPropertyException = 'Error reading %s%s%s: %s';
  SReadOnlyProperty = 'Property is read-only';
  SUnknownPropertyType = 'Unknown property type %d';
  SUnsupportedPropertyVariantType = 'Unsupported property variant type %d';
  SParserInvalidFloat = 'Invalid floating point number: %s';
  SParserInvalidInteger = 'Invalid integer number: %s';
  SParserLocInfo = ' (at %d,%d, stream offset %.8x)';
  SParserUnterminatedBinValue = 'Unterminated byte value';
  SParserUnterminatedString = 'Unterminated string';
  SParserWrongTokenSymbol = 'Wrong token symbol: %s expected but %s found';
  SParserWrongTokenType = 'Wrong token type: %s expected but %s found';

implementation

end.
