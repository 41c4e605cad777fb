"""For `part-b`: the gap, single updates across it, and the road."""
