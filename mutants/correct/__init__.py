"""Correct backends that share no code with the reference. The suite must find nothing wrong with them."""
