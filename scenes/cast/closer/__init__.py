"""For `closer`: the far point u, one step towards it, and the rings of its disc."""
