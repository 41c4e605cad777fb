"""For `demo`: a view for each shape of table, the notes beside it, and the two hopes."""
