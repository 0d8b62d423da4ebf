"""The `padspec` command. Each module here is one subcommand, and is imported only when it is used."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from padspec.errors import PadspecError, nearest


class _Problem(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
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
            from padspec.report.words import plain

            raise _Problem(plain(str(error))) from None
        except KeyboardInterrupt:
            raise _Problem("interrupted") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="padspec", prog_name="padspec")
def main() -> None:
    """A conformance suite for tensor padding. Start with `padspec run`."""
