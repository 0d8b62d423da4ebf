"""`padspec try`: run one pad or one pasted call on every installed backend."""

from contextlib import ExitStack

import click


@click.command("try")
@click.argument("given", metavar="[INPUT | CALL]", required=False)
@click.option("--shape", metavar="N,N,...", help="In place of INPUT: an input of this shape that counts from 1.")
@click.option(
    "--let", "lets", multiple=True, metavar="NAME=VALUE", help="The value of a name in CALL. May be repeated."
)
@click.option("--pads", metavar="PAIRS", help="(before,after) for each axis, first axis first.")
@click.option("--mode", metavar="MODE", help="constant (the default), reflect, symmetric, edge or wrap.")
@click.option("--value", metavar="FILL", help="The fill of constant mode.")
@click.option("--dtype", metavar="DTYPE", help="The input's dtype. The default is the call's own, or else float32.")
@click.option(
    "-b", "--backend", "backends", multiple=True, metavar="BACKEND", help="Default: the installed eager ones."
)
def command(
    given: str | None,
    shape: str | None,
    lets: tuple[str, ...],
    pads: str | None,
    mode: str | None,
    value: str | None,
    dtype: str | None,
    backends: tuple[str, ...],
) -> None:
    """Run one pad on the installed backends, and show each one's own call or its substitute, and its answer.

    A CALL is pasted from your code, and is never evaluated. With fewer pairs than axes, the pairs are the last axes'.

    \b
      padspec try 'F.pad(x, (1, 2, 3, 4), mode="replicate")'
      padspec try 'layers.Conv2D(32, 3, strides=2, padding="same")'
      padspec try 'F.conv1d(x, w, padding=k // 2)' --let k=5 --let w.shape=8,1,5
      padspec try '[1,2,3]' --pads 0,2 --mode reflect
      padspec try --shape 1,1,2,3 --pads '(1,0),(2,1)' --value 9 -b torch -b jax
    """
    from padspec.cli._attempt import attempt, trial_of
    from padspec.engine.runner import Runner
    from padspec.errors import PadspecError
    from padspec.host import catalog, installed
    from padspec.host.worker import Unavailable, Worker
    from padspec.pasted.lookalikes import lookalikes
    from padspec.pasted.read import read_code
    from padspec.pasted.syntax import is_code
    from padspec.pasted.typed import typed_dtype, typed_pad, typed_shape
    from padspec.report.attempts import Attempt, attempts_text

    if given and is_code(given):
        if (pads, mode, value) != (None, None, None):
            raise click.UsageError("a pasted call has its own widths, mode and fill")
        y = read_code(given, lets, typed_shape(shape) if shape else None, dtype and typed_dtype(dtype))
    elif pads is None:
        raise click.UsageError("Missing option '--pads'; or paste a call, such as 'F.pad(x, (1, 2))'")
    elif lets:
        raise click.UsageError("--let goes with a pasted call")
    else:
        y = typed_pad(given, shape, pads, "constant" if mode is None else mode, value, dtype or "float32")
    trial = trial_of(y.operator, y.input(), y.convention)
    entries = [
        entry for name in dict.fromkeys(backends) for entry in catalog.find_all(name)
    ] or installed.default_entries()
    attempts = []
    with ExitStack() as stack:
        # All start at once, so that their imports overlap.
        workers = [stack.enter_context(Worker(entry)) for entry in entries if entry.name != "reference"]
        for worker in workers:
            try:
                attempts.append(attempt(Runner(worker), trial, y))
            except PadspecError as error:
                if backends and not isinstance(error, Unavailable):
                    raise
                attempts.append(Attempt(worker.entry.name or worker.entry.adapter, "unavailable", message=str(error)))
    click.echo(attempts_text(trial, attempts, y.notes, list(lookalikes(y))))
