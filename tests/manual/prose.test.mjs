// What the manual's sentences name must exist: pages and anchors, commands and options.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join, normalize } from "node:path";
import { test } from "node:test";
import { CHECKOUT, patternbook } from "../browser/support/site.mjs";
import { build, plainSite } from "./support/author.mjs";
import { PAGES, prose } from "./support/manual.mjs";

test("every link leads to a file and an anchor", async () => {
  const files = Object.fromEntries([...PAGES].map(([path, text]) => [`content/${path}`, text]));
  // Any other file of the checkout that is linked stands in as an empty one.
  for (const [path, text] of PAGES) {
    for (const [, link] of text.matchAll(/\]\(([\w./-]+)\)/g)) {
      const target = normalize(join(path, "..", link));
      if (existsSync(join(CHECKOUT, target))) files[`content/${target}`] ??= "";
    }
  }
  await build(plainSite(files));
});

test("every command line in a sentence has real options", async () => {
  const lines = [...PAGES.values()].flatMap((text) => prose(text).match(/(?<=`patternbook )[a-z][^`]*/g) ?? []);
  assert.ok(lines.length > 10);
  for (const line of new Set(lines)) {
    const { stdout } = await patternbook(line.split(/\s/)[0], "--help");
    for (const option of line.match(/--[a-z-]+/g) ?? [])
      assert.ok(stdout.includes(`${option} `), `patternbook ${line}`);
  }
});
