"""Faults that nobody tuned the suite for. Each is a slip in one branch of one kernel, and is drawn from a seed."""
