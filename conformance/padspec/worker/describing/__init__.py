"""Prints what an adapter does with a request: its call, and a program that makes that call. It runs in the worker."""
