"""Finds backends and their environments, and supervises workers. It knows nothing of padding."""
