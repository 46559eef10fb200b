"""Runs the examples of one docs page against a server, and compares their output with the page.

Usage: examples.py PAGE HOST:PORT TELNET_PORT FOLDER

- The `sh` blocks run in order, in one shell, in the folder. A `sh not-run` block is skipped. A
  `sh fails` block must fail, and its answer includes its standard error.
- A `js FILE` block is written to that file, and a `diff FILE` block changes the one place that it
  fits. The file is a custom game, and the next block runs once the server has looked at it.
- A `python FILE` block is written to that file.
- A `json` or `text` block is the answer of the `sh` block before it. Without one, that block must
  print nothing.
- In a `json` answer the layout is free. A `text` answer must match line by line.
- `…` in an answer stands for a value that varies, such as an id, a token or a time: one or more
  characters other than spaces and quotes.
"""

import difflib
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

BLOCK = re.compile(r"^ *```(.*?)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
JSON_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|[\w.+…-]+|\S')
SKIPPED = {"sh not-run", "python", "ts"}
TIME_LIMIT_S = 60
# The server takes up files in the order of their names, so it has seen the others once it offers this.
AWAIT_RELOAD = """
cp games/pig.js games/zz{line}.js
until curl -s localhost:8080/v1/game-kinds | jq -e 'any(.items[]; .kind == "zz{line}")' >/dev/null; do
    sleep 0.05
done
rm games/zz{line}.js
"""


@dataclass
class Example:
    line: int
    commands: str
    answer: str = ""
    is_json: bool = False

    def shows(self, output: str) -> bool:
        pattern = re.escape(self.normalise(self.answer)).replace("…", r'[^\s"]+')
        return re.fullmatch(pattern, self.normalise(output)) is not None

    def normalise(self, text: str) -> str:
        if self.is_json:
            return " ".join(JSON_TOKEN.findall(text))
        return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")


def patched(text: str, diff: str) -> str | None:
    lines = diff.splitlines()
    old, new = ("".join(f"{line[1:]}\n" for line in lines if line[:1] != other) for other in "+-")
    return text.replace(old, new) if text.count(old) == 1 else None


def read_examples(page: Path) -> list[Example]:
    text = page.read_text(encoding="utf-8")
    examples: list[Example] = []
    files: dict[str, str] = {}
    previous = ""
    for block in BLOCK.finditer(text):
        language, body = block.groups()
        line = text.count("\n", 0, block.start()) + 1
        form, _, file = language.partition(" ")
        if language == "sh":
            examples.append(Example(line, body))
        elif language == "sh fails":
            examples.append(Example(line, f"if ({body}) 2>&1; then exit 1; fi\n"))
        elif form in ("js", "diff") and file:
            source = body if form == "js" else patched(files[file], body)
            files[file] = source or sys.exit(f"{page}:{line}: this change does not fit one place in {file}")
            write = f"printf %s {shlex.quote(files[file])} >draft && mv draft {file}"
            examples.append(Example(line, write + AWAIT_RELOAD.format(line=line)))
        elif form == "python" and file:
            examples.append(Example(line, f"printf %s {shlex.quote(body)} >{file}\n"))
        elif language in ("json", "text") and previous in ("sh", "sh fails"):
            examples[-1].answer, examples[-1].is_json = body, language == "json"
        elif language not in SKIPPED:
            sys.exit(f"{page}:{line}: this `{language}` block is neither an example nor the answer of one")
        previous = language
    if not any(example.answer.strip() for example in examples):
        sys.exit(f"{page}: there is no example with an answer")
    return examples


def run(examples: list[Example], address: str, telnet_port: str, folder: str) -> list[str]:
    """Gives the output of each example, up to the first one in which a command fails."""
    script = "".join(example.commands + "printf '\\0'\n" for example in examples)
    script = script.replace("localhost:8080", address).replace("127.0.0.1 2323", f"127.0.0.1 {telnet_port}")
    shell = subprocess.run(
        ["timeout", str(TIME_LIMIT_S), "bash", "-euo", "pipefail", "-c", script],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    return shell.stdout.split("\0")[:-1]


def main() -> None:
    page, address, telnet_port, folder = sys.argv[1:]
    examples = read_examples(Path(page))
    outputs = run(examples, address, telnet_port, folder)
    faults = []
    for example, output in zip(examples, outputs, strict=False):
        if not example.shows(output):
            shown, printed = example.answer.splitlines(), output.splitlines()
            difference = "\n".join(difflib.unified_diff(shown, printed, "shown", "printed", lineterm=""))
            faults.append(f"{page}:{example.line}: the answer differs\n{difference}")
    if len(outputs) < len(examples):
        faults.append(f"{page}:{examples[len(outputs)].line}: a command failed, or ran out of time")
    if faults:
        sys.exit("\n".join(faults))
    print(f"{page}: every example ran as shown ({len(examples)})")


if __name__ == "__main__":
    main()
