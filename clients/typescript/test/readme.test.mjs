// The package's README names all that is public, and its programs run.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { promisify } from "node:util";
import * as api from "parlor-client";
import * as testing from "parlor-client/sandbox";
import { start } from "./support.mjs";

const entry = import.meta.resolve("parlor-client");
const read = (path) => readFileSync(new URL(path, entry), "utf8");
const readme = read("../README.md");
const generated = await import(new URL("generated/index.js", entry));

/** The public members of a class or an interface, from the package's type declarations. */
function membersOf(name) {
  const files = ["custom", "errors", "feed", "parlor", "sandbox", "session", "table", "tournament"];
  const declarations = files.map((file) => read(`${file}.d.ts`)).join("");
  const body = declarations.match(new RegExp(`(?:class|interface) ${name}\\b[\\s\\S]*?\\n}`))?.[0] ?? "";
  const members = body.matchAll(/^ {4}(?:(?:static|readonly|get|set) )*(\w+)[?(:<]/gm);
  return [...members].map(([, member]) => member).filter((member) => member !== "constructor");
}

test("the reference has every hand-written name", () => {
  const values = Object.keys({ ...api, ...testing }).filter((name) => !(name in generated));
  const types = [...read("index.d.ts").matchAll(/type (?:{ (.+) }|(\w+))/g)].flatMap(
    ([, list, name]) => list?.split(", ") ?? name,
  );
  assert.ok(membersOf("Parlor").includes("logOut") && types.includes("Tokens"));
  const reference = readme.slice(readme.indexOf("## Reference"));
  const sections = reference.split(/^### /m);
  const missing = [...values, ...types, "Session"].flatMap((name) => {
    const section = sections.find((text) => text.split("\n")[0].includes(`\`${name}\``));
    if (!section) return reference.includes(`\`${name}\``) && !membersOf(name).length ? [] : [name];
    const members = membersOf(name === "ParlorOptions" ? "SessionOptions" : name);
    return members.filter((member) => !new RegExp(`\`(\\w+\\.)?${member}\\b`).test(section));
  });
  assert.deepEqual(missing, []);
});

test("the programs run", async (context) => {
  const { url } = await start(context);
  const programs = [...readme.matchAll(/^```js\n([\s\S]*?)^```/gm)].map(([, code]) => code);
  assert.ok(programs.length >= 5);
  for (const code of programs) {
    const script = ["--input-type=module", "--eval", code.replaceAll("http://localhost:8080", url)];
    const { stdout } = await promisify(execFile)(process.execPath, script, { timeout: 30_000 });
    assert.notEqual(stdout, "", code);
  }
});
