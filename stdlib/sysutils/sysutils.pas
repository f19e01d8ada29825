{ Exceptions, strings, formatting, dates and files. Using it turns run-time errors into exceptions. }
unit SysUtils;

{$mode objfpc}{$H+}{$I-}{$macro on}
{$modeswitch advancedrecords}{$modeswitch typehelpers}

interface

uses
  SysConst;

{$I interface/types.inc}
{$I interface/exceptions.inc}
{$I ../strings/interface/pchars.inc}
{$I interface/pchars.inc}
{$I interface/wide_pchars.inc}
{$I interface/strings.inc}
{$I interface/unicode.inc}
{$I interface/integers.inc}
{$I interface/floats.inc}
{$I interface/float_pictures.inc}
{$I interface/format.inc}
{$I interface/dates.inc}
{$I interface/date_format.inc}
{$I interface/date_parse.inc}
{$I interface/encodings.inc}
{$I interface/file_names.inc}
{$I interface/files.inc}
{$I interface/environment.inc}
{$I interface/objects.inc}
{$I interface/string_builders.inc}
{$I interface/string_helper.inc}
{$I interface/value_helpers.inc}

implementation

{$I sysutils_os.inc}
{$I implementation/exceptions.inc}
{$I ../strings/implementation/pchars.inc}
{$I implementation/pchars.inc}
{$I implementation/wide_pchars.inc}
{$I implementation/strings.inc}
{$I implementation/unicode.inc}
{$I implementation/integers.inc}
{$I implementation/floats.inc}
{$I implementation/float_pictures.inc}
{$I implementation/format.inc}
{$I implementation/dates.inc}
{$I implementation/date_format.inc}
{$I implementation/date_parse.inc}
{$I implementation/file_names.inc}
{$I implementation/files.inc}
{$I implementation/environment.inc}
{$I implementation/objects.inc}
{$I implementation/encodings.inc}
{$I implementation/utf7.inc}
{$I implementation/string_builders.inc}
{$I implementation/string_helper.inc}
{$I implementation/value_helpers.inc}

initialization
  ErrorProc := @RaiseRunError;
  AssertErrorProc := @RaiseAssertion;
  ExceptProc := @ReportUnhandled;
finalization
  { The units that are finalised after this one cannot handle its exceptions. }
  ErrorProc := nil;
  TEncoding.FreeEncodings;
end.
