// The manual's pages and fenced blocks, and the record of which blocks are run.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHECKOUT } from "../../browser/support/site.mjs";

const paths = readdirSync(join(CHECKOUT, "docs")).filter((name) => name.endsWith(".md"));

/** Each page's text, by its path in the checkout. */
export const PAGES = new Map(
  ["README.md", ...paths.map((name) => `docs/${name}`)].map((path) => [
    path,
    readFileSync(join(CHECKOUT, path), "utf8"),
  ]),
);

const FENCED = /^(?<indent>[ >]*)(?<fence>`{3,}|~{3,}).*\n(?<code>[\s\S]*?)^\k<indent>\k<fence>$/gm;

/** A page without its fenced blocks. */
export const prose = (text) => text.replace(FENCED, "");

/** Each block's code, by a name such as "site.md: URLs". A second one under that heading is "site.md: URLs (2)". */
const BLOCKS = new Map();
for (const [path, text] of PAGES) {
  for (const { index, groups } of text.matchAll(FENCED)) {
    const [, heading] = [...prose(text.slice(0, index)).matchAll(/^#+ (.*)/gm)].at(-1);
    const first = `${path.replace("docs/", "")}: ${heading}`;
    let name = first;
    for (let n = 2; BLOCKS.has(name); n++) name = `${first} (${n})`;
    BLOCKS.set(name, groups.code);
  }
}

const run = new Set();
const exempted = new Set();

/** A test that is given the code of the named blocks. */
export function example(title, names, check) {
  for (const name of names) run.add(name);
  test(title, (t) => {
    for (const name of names) assert.ok(BLOCKS.has(name), `the manual has no block "${name}"`);
    return check(t, ...names.map((name) => BLOCKS.get(name)));
  });
}

/** Excuses blocks from being run here. `reasons` is by block name, or by page for all of a page's blocks. */
export function exempt(reasons) {
  for (const name of Object.keys(reasons)) exempted.add(name);
}

/** The names of blocks by what is done with them, and the exemptions that match no block. */
export function census() {
  const names = [...BLOCKS.keys()];
  const covers = (entry, name) => name === entry || name.startsWith(`${entry}: `);
  const isExempt = (name) => [...exempted].some((entry) => covers(entry, name));
  return {
    run: names.filter((name) => run.has(name)),
    exempt: names.filter(isExempt),
    unclassified: names.filter((name) => !run.has(name) && !isExempt(name)),
    stale: [...exempted].filter((entry) => !names.some((name) => covers(entry, name))),
  };
}
