{ Between the binary form of components and the text of `.lfm` and `.dfm` files. }

type
  { Lazarus leaves the bytes of a string as they are; Delphi writes those past ASCII as numbers. }
  TObjectTextEncoding = (oteDFM, oteLFM);

procedure ObjectBinaryToText(Input, Output: TStream; Encoding: TObjectTextEncoding);
procedure ObjectBinaryToText(Input, Output: TStream);
procedure ObjectTextToBinary(Input, Output: TStream);
procedure ObjectResourceToText(Input, Output: TStream);
procedure ObjectTextToResource(Input, Output: TStream);
