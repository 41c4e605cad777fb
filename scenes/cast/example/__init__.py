"""For `example`: the board, the ledger, and the figure beside them."""
