"""Turn what is given to `padspec try` into an operator and its input. Pasted code is parsed, and is never run.

read.py        the entry for pasted code, which also chooses the input
syntax.py      parses the code
code.py        walks the code's syntax tree
arithmetic.py  works out numbers and lists
binding.py     binds a call's arguments to a function's signature
frameworks/    each framework's signatures, and what its arguments mean
steps.py       builds the operators that several frameworks share
values.py      the tensors and unknown values that pass between these
typed.py       the entry for a pad that is given in options
"""
