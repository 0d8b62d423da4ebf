"""The `padspec` command: one module a command."""
