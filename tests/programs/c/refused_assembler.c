int main(void) {
    __asm__("nop"); // refused: not implemented
}
