"""Random search beyond the suite. What it finds becomes ordinary examples."""
