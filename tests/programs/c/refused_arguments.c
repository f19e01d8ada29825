int twice(int value);
int main(void) {
    return twice(1, 2); // refused: argument
}
