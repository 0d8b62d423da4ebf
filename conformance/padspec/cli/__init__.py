"""The `padspec` command. Each public module here is one subcommand, and is imported only when it is used."""

import contextlib
import io
import os
import pkgutil
import sys
import traceback
from importlib import import_module
from typing import Any

import click

from padspec.errors import PadspecError, nearest


class _CommandError(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    """Finds the subcommands, and turns every error into exit status 2, so that 1 always means a verdict."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        _mend_streams()
        try:
            try:
                return super().main(*args, **kwargs)
            finally:
                sys.stdout.flush()
        except OSError as error:  # even the message could not be written
            with contextlib.suppress(OSError):
                os.write(2, f"Error: cannot write the output: {error.strerror}\n".encode())
            os._exit(2)  # Python's own exit would try the stream again

    def _modules(self) -> dict[str, str]:
        return {m.name.rstrip("_"): m.name for m in pkgutil.iter_modules(__path__) if not m.name.startswith("_")}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        modules = self._modules()
        if cmd_name not in modules:
            ctx.fail(f"no command {cmd_name!r}; {nearest(cmd_name, modules)}")
        command: click.Command = import_module(f"{__name__}.{modules[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PadspecError as error:
            from padspec.words import plain

            raise _CommandError(plain(str(error))) from None
        except KeyboardInterrupt:
            raise _CommandError("interrupted") from None
        except OSError as error:
            raise _CommandError(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from None
        except (click.ClickException, click.exceptions.Exit):
            raise
        except Exception:
            raise _CommandError(f"padspec itself failed; this is a bug:\n{traceback.format_exc()}") from None


def _mend_streams() -> None:
    """Make printing safe. A closed standard stream is reopened, or else a worker's pipe would take its number."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="padspec", prog_name="padspec")
def main() -> None:
    """A conformance suite for tensor padding. Start with `padspec run`."""
