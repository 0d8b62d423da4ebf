"""The definition itself, run as a backend."""
