"""`python -m padspec`."""

from padspec.cli import main

main()
