"""Makes the calls of a run in one process, from inputs that are ready made, and checks nothing."""

import contextlib
import pickle
import sys
from pathlib import Path

from padspec.worker.checks import Checks
from padspec.worker.loading import load_class

adapter, calls = sys.argv[1:]
checks = Checks(load_class(adapter)())
for header, op, tensors in pickle.loads(Path(calls).read_bytes()):
    with contextlib.suppress(Exception):
        checks.call(header, op, tensors)
