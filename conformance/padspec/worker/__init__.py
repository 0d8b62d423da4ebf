"""The backend's side of the process boundary. It needs only numpy, and runs on Python 3.9 or newer."""
