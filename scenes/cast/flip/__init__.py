"""For `flip`: samples that swing through the origin, and the tally of visits."""
