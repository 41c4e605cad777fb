"""What this lecture draws.

What only one chapter draws is in the folder of that chapter's name. What several draw is here.
"""
