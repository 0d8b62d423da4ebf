"""Compares a run with a baseline or with another run, and records runs in baselines."""
