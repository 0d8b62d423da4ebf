"""Lets CNTK's wheel find the libraries that it was built against. The new environment's Python runs this once."""

import sys
import sysconfig
from pathlib import Path

# A newer Open MPI stands in for the one that CNTK names. Padding never calls it.
LINKS = {
    "libmpi.so.12": "libmpi.so.40",
    "libmpi_cxx.so.1": "libmpi_cxx.so.40",
    "libpython3.6m.so.1.0": "libpython3.6m.so.1.0",
}

if __name__ == "__main__":
    for name, target in LINKS.items():
        Path(sysconfig.get_path("platlib"), "cntk", "libs", name).symlink_to(Path(sys.prefix, "lib", target))
