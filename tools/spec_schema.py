"""The JSON Schema of a spec file, for editors."""

import json
from typing import Any

from pydantic import TypeAdapter

from padspec.definitions import DEFINITIONS, fields
from padspec.operators import MODE_ALIASES, OPERATORS
from padspec.spec.fields import REST
from padspec.spec.model import Setup, SpecFile


def spec_schema() -> dict[str, Any]:
    schema = TypeAdapter(SpecFile).json_schema()
    setup = TypeAdapter(Setup).json_schema()["properties"]
    example, sweep = schema["$defs"]["Example"], schema["$defs"]["Sweep"]
    example["properties"] |= setup
    # Any part of a sweep may be a `$name` placeholder, so only its keys are checked.
    sweep["properties"] |= {key: {} for key in setup}
    for name, kind in OPERATORS.items():
        operator = TypeAdapter(kind).json_schema()
        operator["properties"] = {key: operator["properties"][key] for key in fields.written(kind)}
        operator["description"] = kind.__doc__
        for key in kind._per_axis:
            field = operator["properties"][key]
            if key in DEFINITIONS[name].per_run:
                field = field["items"]
            for branch in field.get("anyOf", [field]):
                if "items" in branch:
                    branch["items"] = {"anyOf": [branch["items"], {"const": REST}]}
        if modes := operator["properties"].get("mode", {}).get("enum"):
            modes += [alias for alias, mode in MODE_ALIASES.items() if mode in modes]
        if shorthand := DEFINITIONS[name].shorthand:
            operator["properties"] |= shorthand
            operator["oneOf"] = [{"required": [key]} for key in (*operator.pop("required"), *shorthand)]
        schema["$defs"] |= operator.pop("$defs", {})
        example["properties"][name] = operator
        keys: dict[str, Any] = operator | {"properties": {key: {} for key in operator["properties"]}}
        sweep["properties"][name] = {"anyOf": [keys, {"type": "string", "pattern": r"^\$"}]}
    for part in (example, sweep):
        part["additionalProperties"] = False
    one_operator = {"oneOf": [{"required": [name]} for name in OPERATORS]}
    example |= one_operator
    # A sweep that amends an included one may leave its operator out.
    schema |= {"if": {"required": ["include"]}, "else": {"properties": {"sweeps": {"items": one_operator}}}}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "padspec spec file"}


if __name__ == "__main__":
    print(json.dumps(spec_schema(), indent=1))
