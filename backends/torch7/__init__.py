"""Torch7, the Lua framework."""
