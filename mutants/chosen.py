"""A backend that becomes whichever one a file names, so that the catalogue is imported only once for all workers."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from mutants.catalogue import address
from padspec import Backend
from padspec.engine.runner import Runner
from padspec.host.catalog import Entry
from padspec.host.worker import Worker


class Chosen(Backend):
    """Calling this class returns an instance of the backend that the file names."""

    def __new__(cls) -> "Chosen":
        chosen, *arguments = Path(os.environ["MUTANT_CHOICE"]).read_text().splitlines()
        module, _, name = chosen.partition(":")
        backend: Chosen = getattr(import_module(module), name)(*arguments)
        return backend


@contextmanager
def runners() -> Iterator[Callable[..., Runner]]:
    """Yield a function that starts a backend in a fresh worker. Each call ends the worker of the call before."""
    with tempfile.NamedTemporaryFile() as choice:
        Path(choice.name).write_text(address(Backend))
        env = {"MUTANT_CHOICE": choice.name}
        entry = Entry("", adapter=address(Chosen), env=env, fork=True)
        with Worker(entry, preload=["ml_dtypes", "padspec.definitions"]) as worker:

            def runner_of(backend: type[Backend], *arguments: str) -> Runner:
                worker.stop()
                Path(choice.name).write_text("\n".join([address(backend), *arguments]))
                worker.start()
                return Runner(worker)

            yield runner_of
