{ flags: --target=x86_64 }
{$asmmode intel}
threadvar
  Own: Integer;

function Text: string; assembler;
asm
end;

begin
  asm
    frobnicate eax
    mov eax, bl
    inc [rax]
    add al, 300
    jmp @nowhere
    mov eax, Missing
    mov eax, Own
    mov eax, [rax + rbx + rcx]
  end;
end.
