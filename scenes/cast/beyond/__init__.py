"""For `beyond`: the saddle that lifts XOR, and the widest road."""
