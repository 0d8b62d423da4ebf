"""The functions, layers and constants that pasted code may name. Each framework's table is in a module of its own."""

import difflib
import math

from padspec.dtypes import NAMES
from padspec.pasted.binding import Function
from padspec.pasted.frameworks import jax, keras, numpy, opencv, resizing, scipy, tensorflow, torch

FUNCTIONS: dict[str, Function] = {
    name: function
    for framework in (torch, tensorflow, keras, numpy, jax, scipy, opencv, resizing)
    for name, function in framework.FUNCTIONS.items()
}
CONSTANTS: dict[str, object] = {
    **{f"{module}{name}": number for module in ("", "cv2.") for name, number in opencv.BORDERS.items()},
    **{f"{module}inf": math.inf for module in ("", "math.", "numpy.", "jax.numpy.", "torch.")},
    **{f"{module}nan": math.nan for module in ("", "math.", "numpy.", "jax.numpy.", "torch.")},
    **{f"{module}.{dtype}": dtype for module in ("numpy", "jax.numpy", "tensorflow", "torch") for dtype in NAMES},
    **torch.DTYPES,
    **resizing.METHODS,
}
# How code usually names each module. They are replaced in this order, so `tf.keras` ends as `keras`.
_ALIASES = {
    "F": "torch.nn.functional",
    "functional": "torch.nn.functional",
    "nn": "torch.nn",
    "tf": "tensorflow",
    "tensorflow.compat.v2": "tensorflow",
    "tensorflow.keras": "keras",
    "layers": "keras.layers",
    "models": "keras.models",
    "ops": "keras.ops",
    "np": "numpy",
    "da": "dask.array",
    "jnp": "jax.numpy",
    "lax": "jax.lax",
    "ndimage": "scipy.ndimage",
    "ndi": "scipy.ndimage",
    "cv": "cv2",
}
# The names that are read with no module: those of layers, and a few more. Keras's wins if torch has one too.
_LAYERS = [name for name, function in FUNCTIONS.items() if function.is_layer]
_OTHERS = ["cv2.copyMakeBorder", "numpy.array", "torch.tensor", "keras.Input", "collections.OrderedDict"]
_WRAPPERS = ["torch.nn.utils.weight_norm", "torch.nn.utils.spectral_norm"]
_BARE_NAMES = {name.rpartition(".")[2]: name for name in (*_LAYERS, *_OTHERS, *_WRAPPERS)}


def full_name(name: str) -> str:
    """Spell out the module of a dotted name: `F.pad` is `torch.nn.functional.pad`."""
    for alias, module in _ALIASES.items():
        if name.startswith(f"{alias}."):
            name = module + name.removeprefix(alias)
    return _BARE_NAMES.get(name, name)


def is_module(name: str) -> bool:
    """Tell whether a dotted name is that of a module with functions in the table."""
    return any(known.startswith(full_name(f"{name}.")) for known in FUNCTIONS)


def hint(name: str) -> str:
    """Return the end of a message about a function that was not found: the known ones that it might be."""
    if namesakes := [known for known in FUNCTIONS if known.endswith(f".{name.rpartition('.')[2]}")]:
        return f" (it reads {', '.join(namesakes[:6])}; frameworks take arguments in different orders)"
    close = difflib.get_close_matches(full_name(name), FUNCTIONS, n=1, cutoff=0.9)
    return f" (the nearest that it reads is {close[0]})" if close else ""
