"""Prints the contract without the forms that it has for other people's generators.

It undoes src/api/contract/generators.rs. The generators of our SDKs need none of those forms, and
make better types from a plain `enum`. Schemathesis finds more valid requests with one.
Usage: plain_contract.py [--python]
"""

import json
import sys
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

CONTRACT = Path(__file__).parent.parent / "openapi" / "openapi.json"
# These are plain strings in the SDKs too.
OPEN_STRINGS = {"Kind", "ErrorCode"}


def is_added(name: str, schemas: dict[str, Schema]) -> bool:
    """Each schema that is added has a twin."""
    return "x-internal" in schemas.get(f"{name}Enum", {})


def plain(schema: Schema, schemas: dict[str, Schema]) -> Schema:
    name = schema.get("$ref", "").rpartition("/")[2]
    schema = dict(schema)
    if is_added(name, schemas):
        del schema["$ref"]
        schema |= schemas[name]["anyOf"][0] if "anyOf" in schemas[name] else schemas[name]
    if "discriminator" in schema:
        del schema["type"], schema["properties"], schema["required"]
    if "allOf" in schema:
        del schema["type"]
        schema |= schema.pop("allOf")[0]
    if "oneOf" in schema:
        schema["oneOf"] = [plain(option, schemas) for option in schema["oneOf"]]
    if "x-extensible-enum" in schema:
        schema["enum"] = schema.pop("x-extensible-enum")
        schema["description"] = schema["description"].partition("Known values:")[0].strip()
        del schema["examples"]
    if schema.get("pattern") == f"^{schema.get('default')}$":
        schema = {"type": "string", "enum": [schema["default"]]}
    if "unevaluatedProperties" in schema:
        schema["additionalProperties"] = schema.pop("unevaluatedProperties")
    if "items" in schema:
        schema["items"] = plain(schema["items"], schemas)
    if "properties" in schema:
        schema["properties"] = {field: plain(one, schemas) for field, one in schema["properties"].items()}
    return schema


def free_options(schemas: dict[str, Schema]) -> None:
    """Python's generator makes a class of every object, but leaves a value of no type a dict."""
    fields = schemas["CustomSetup"]["properties"]
    fields["options"] = {name: fields["options"][name] for name in ("description", "example")}


def main() -> None:
    contract = json.loads(CONTRACT.read_text(encoding="utf-8"))
    schemas = contract["components"]["schemas"]
    if "--python" in sys.argv:
        free_options(schemas)
    contract["components"]["schemas"] = {
        name: schema if name in OPEN_STRINGS else plain(schema, schemas)
        for name, schema in schemas.items()
        if not is_added(name, schemas) and "x-internal" not in schema
    }
    print(json.dumps(contract))


if __name__ == "__main__":
    main()
