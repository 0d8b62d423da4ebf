"""Speaks the worker protocol from CNTK's Python 3.6, which is too old for padspec's own worker."""

import json
import os
import sys
import warnings
from typing import IO, TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from . import programs
else:  # run as a script
    import programs


def send(pipe: IO[bytes], frame: "dict[str, Any]", arrays: Any = ()) -> None:
    frame["tensors"] = [{"dtype": a.dtype.name, "shape": a.shape, "bytes": a.nbytes} for a in arrays]
    pipe.write(b"".join([json.dumps(frame).encode(), b"\n", *[a.tobytes() for a in arrays]]))
    pipe.flush()


def answer(path: str, request: "dict[str, Any]", payloads: "list[bytes]") -> "tuple[dict[str, Any], list[Any]]":
    source = programs.program(path, request)
    label = f"  # in {programs.RECIPE}" if request["operator"] == "sequence_pad" else ""
    if request.get("describe"):
        return {"status": "ok", "call": programs.native_call(request) + label, "program": source}, []
    sent = zip(request.get("tensors", ()), payloads)
    inputs = [np.frombuffer(data, entry["dtype"]).reshape(entry["shape"]).copy() for entry, data in sent]
    names: dict[str, Any] = {}
    exec(source, names)
    try:
        outputs = names["run"](*inputs)
    except Exception as error:
        message = str(error).partition("[CALL STACK]")[0].strip()
        return {"status": "refused", "type": type(error).__name__, "message": message}, []
    changed = [x.tobytes() for x in inputs] != payloads
    return {"status": "ok", "changed": changed}, [np.asarray(y) for y in outputs]


def serve(path: str, requests: IO[bytes], answers: IO[bytes]) -> None:
    warnings.simplefilter("ignore")  # CNTK warns about a missing GPU and an unknown Linux
    os.environ.setdefault("PATH", os.defpath)  # CNTK's import reads it
    try:
        import cntk
    except ImportError as error:
        send(answers, {"status": "failed", "message": f"{error}; `padspec env create {path}` installs CNTK"})
        return
    offers = {"operators": programs.OPERATORS[path], "checks": programs.CHECKS[path], "describes": True}
    offers["recipes"] = [name for name in programs.OPERATORS[path] if name == "sequence_pad"]
    send(answers, {"status": "ready", "protocol": 1, "version": cntk.__version__, **offers})
    for line in requests:
        request = json.loads(line)
        payloads = [requests.read(entry["bytes"]) for entry in request.get("tensors", ())]
        try:
            frame, arrays = answer(path, request, payloads)
        except programs.Absent as reason:
            frame, arrays = {"status": "absent", "message": str(reason)}, []
            frame["not_measured"] = isinstance(reason, programs.NotMeasured)
        except Exception as error:
            frame, arrays = {"status": "error", "message": repr(error)}, []
        send(answers, frame, arrays)


if __name__ == "__main__":
    serve(sys.argv[1], os.fdopen(int(os.environ["PADSPEC_IN"]), "rb"), os.fdopen(int(os.environ["PADSPEC_OUT"]), "wb"))
