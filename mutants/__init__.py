"""Deliberately faulty backends, and correct ones, that measure what the suite catches."""
