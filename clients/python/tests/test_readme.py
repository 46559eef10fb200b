"""The README names all that is public, and its programs run."""

import dataclasses
import inspect
import re
from importlib.metadata import metadata
from pathlib import Path

import parlor_client
import pytest
from parlor_client.sandbox import Sandbox

SOURCE = Path(__file__).parent.parent / "README.md"
README = SOURCE.read_text() if SOURCE.exists() else metadata("parlor-client").json["description"]
PROGRAMS = re.findall(r"```python\n(.*?)```", README, re.DOTALL)
PUBLIC = {name: getattr(parlor_client, name) for name in parlor_client.__all__} | {"Sandbox": Sandbox}


def members(cls):
    """The names of its methods with their parameters, and of its attributes."""
    found = {field.name: [] for field in dataclasses.fields(cls)} if dataclasses.is_dataclass(cls) else {}
    for base in (base for base in cls.__mro__ if base.__module__.startswith("parlor_client")):
        found |= {name: [] for name in re.findall(r"self\.(\w+) =", inspect.getsource(base))}
        for name in vars(base):
            member = getattr(cls, name, None)
            found[name] = list(inspect.signature(member).parameters) if inspect.isfunction(member) else []
    return {name: parameters for name, parameters in found.items() if not name.startswith("_")}


@pytest.mark.parametrize("name", PUBLIC)
def test_the_reference_has_every_public_name(name):
    (section,) = [text for text in README.split("\n### ")[1:] if f"`{name}`" in text.splitlines()[0]]
    if not inspect.isclass(PUBLIC[name]):
        return
    for member, parameters in members(PUBLIC[name]).items():
        entry = re.search(rf"^\| `{member}\b([^`]*)`", section, re.MULTILINE)
        assert entry, member
        assert set(parameters) - {"self"} <= set(re.findall(r"\w+", entry[1])), member


@pytest.mark.parametrize("program", PROGRAMS, ids=range(len(PROGRAMS)))
def test_a_program_runs(sandbox, program, monkeypatch):
    monkeypatch.chdir(next(root for root in SOURCE.parents if (root / "examples/games").exists()))
    exec(program.replace("http://localhost:8080", sandbox.url), {})
