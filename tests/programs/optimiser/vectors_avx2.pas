{ only: x86_64 because it names a processor }
{ flags: --cpu x86-64-v3 }
program VectorsAvx2;
{$I lanes.inc}
