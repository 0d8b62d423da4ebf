"""Backends that really break. `Breaks` is right, but for the fills that name a fault."""

import ctypes
import os
import resource
import subprocess
import sys
from pathlib import Path

import numpy as np

from padspec import Backend

FAULTS = [
    "segfault", "abort", "exit", "system-exit", "loop", "flood", "huge", "text", "nothing", "changed-input",
    "reads-stdin", "plant-crash", "crash-later", "plant-wrong", "wrong-later", "hang-with-child",
]  # fmt: skip
FILLS = {fault: 100 + index for index, fault in enumerate(FAULTS)}


class Breaks(Backend):
    def __init__(self):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        self.seen = set()

    def pad(self, x, op):
        fault = next((fault for fault, fill in FILLS.items() if fill == op.value), None)
        self.seen.add(fault)
        y = np.pad(x, op.pads, constant_values=op.value)
        match fault:
            case "segfault":
                ctypes.string_at(0)
            case "abort":
                os.abort()
            case "exit":
                os._exit(0)
            case "system-exit":
                sys.exit(0)
            case "loop":
                while True:
                    pass
            case "flood":
                for descriptor in (1, 2) * 16:
                    os.write(descriptor, b'{"status": "ok", "tensors": []}\n\xff' * 2**15)
            case "huge":
                return np.broadcast_to(np.float32(1), (2**20, 2**20))
            case "text":
                return "not an array"
            case "nothing":
                return None
            case "changed-input":
                x[...] = 0
            case "reads-stdin":
                sys.stdin.read()
            case "crash-later" if "plant-crash" in self.seen:
                os.abort()
            case "wrong-later" if "plant-wrong" in self.seen:
                return y + 1
            case "hang-with-child":
                child = subprocess.Popen(["sleep", "120"])
                Path("pids.draft").write_text(f"{os.getpid()} {os.getppid()} {child.pid}")
                Path("pids.draft").replace("pids")
                ctypes.PyDLL(None).sleep(120)  # holds the GIL, as a kernel that hangs does
        return y


class AlwaysCrashes(Breaks):
    def pad(self, x, op):
        with open("calls", "a") as calls:
            calls.write(".")
        os.abort()
