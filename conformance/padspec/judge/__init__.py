"""A case and an answer give a verdict and a diagnosis. Pure functions."""
