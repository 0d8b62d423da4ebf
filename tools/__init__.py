"""Scripts for working on the suite. They are not installed with the package."""
