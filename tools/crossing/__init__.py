"""Classes of edge values, and the cases in which each pair of them meets. docs/cases.md describes both."""
