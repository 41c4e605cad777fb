"""For `rule`: squared paper, the score as a shadow, and the lesson in whole numbers."""
