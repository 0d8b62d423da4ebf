"""One run: what to ask of which backend, the pytest items that ask it, and the record of the answers."""
