"""For `intro`: the handwriting, its arithmetic, and images of two pixels."""
