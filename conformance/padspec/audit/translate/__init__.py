"""Turns a model's nodes into small cases in padspec's own operators."""
