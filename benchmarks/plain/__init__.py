"""A chapter that the benchmark adds to its copy of the project."""
