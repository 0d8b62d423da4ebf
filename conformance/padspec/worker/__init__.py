"""The backend's side of the process boundary. It needs only Python 3.9 and numpy 1.21."""
