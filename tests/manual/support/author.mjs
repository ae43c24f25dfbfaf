// An author's folder and shell.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { BINARY, patternbook, scratch, writeFiles } from "../../browser/support/site.mjs";

const cache = scratch();
const bin = scratch();
symlinkSync(BINARY, join(bin, "patternbook"));

export const read = (...path) => readFileSync(join(...path), "utf8");

/** A site with only a title, and `files`. */
export function plainSite(files = {}) {
  const site = scratch();
  writeFiles(site, { "content/site.toml": 'title = "Manual"\n', ...files });
  return site;
}

/** What `init` writes, and `files`. These sites share one cache. */
export async function starterSite(files = {}) {
  const site = scratch();
  await patternbook("init", site);
  symlinkSync(cache, join(site, ".patternbook"));
  writeFiles(site, files);
  return site;
}

/** Builds a site that must have no fault, not even a warning. Gives a reader of the built files. */
export async function build(site, ...args) {
  const { stderr } = await patternbook("build", site, ...args);
  assert.match(stderr, /^Built /);
  return (path) => read(site, "dist", path);
}

/** Runs lines in bash, with a home folder of their own. Rejects if any fails. */
export function shell(lines, cwd) {
  const home = join(scratch(), "home");
  mkdirSync(home);
  // Git's variables could point these commands at the checkout.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GIT|XDG)_/.test(name));
  const env = { ...Object.fromEntries(inherited), HOME: home, PATH: `${bin}${delimiter}${process.env.PATH}` };
  writeFiles(home, { ".gitconfig": "[user]\nname = Test\nemail = test@example.org\n" });
  return promisify(execFile)("bash", ["-euo", "pipefail", "-c", lines], { cwd, env });
}
