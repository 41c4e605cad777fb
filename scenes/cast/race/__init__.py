"""For `race`: the wall and the circle, the bowl, their charts and their close-ups."""
