{ only: x86_64 i386 aarch64 because the others have no vector loops }
program Vectors;
{$I lanes.inc}
