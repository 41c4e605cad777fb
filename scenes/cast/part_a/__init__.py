"""For `part-a`: the protractor, the probe that goes round it, and the turns of w."""
