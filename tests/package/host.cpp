bool draws_a_block();

int main() { return draws_a_block() ? 0 : 1; }
