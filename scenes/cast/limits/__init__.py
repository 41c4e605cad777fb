"""For `limits`: the bound as tiles, a bias, runs that never end, and the digits again."""
