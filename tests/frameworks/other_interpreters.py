"""Runs of backends whose repro scripts need an interpreter other than this one."""

import subprocess

from real_runs import Run

from padspec.host import catalog
from padspec.host.installed import interpreter


class RunElsewhere(Run):
    """The framework is in its own environment, which has no padspec."""

    def command(self):
        return [interpreter(catalog.find(self.backend)), "-I"]

    def execute(self, script):
        (self.folder / "repro").write_text(script)
        return subprocess.run([*self.command(), "repro"], cwd=self.folder, capture_output=True, text=True, timeout=300)

    def finding(self, case):
        """The one whose smallest case is this."""
        [found] = [fault for fault in self.faults if fault["smallest"]["case"] == case]
        return found
