// Cold builds of the same pages by Patternbook, Hugo and mdBook.
// Usage: node tests/bench/build.mjs [PAGES...], with hugo and mdbook on PATH.

import { rmSync } from "node:fs";
import { freemem } from "node:os";
import { BINARY } from "../browser/support/site.mjs";
import { benchSite } from "./support/pages.mjs";
import { timed } from "./support/timed.mjs";

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 10_000];
const COMMANDS = {
  patternbook: [BINARY, "build"],
  hugo: ["hugo", "--minify", "--quiet", "--ignoreCache"],
  mdbook: ["mdbook", "build"],
};

console.log("| Pages | Tool | Seconds | Times Patternbook's | Peak memory |\n|--:|---|--:|--:|--:|");
const megabytesPerPage = {};
for (const pages of sizes) {
  let ours;
  for (const [tool, command] of Object.entries(COMMANDS)) {
    const expected = (megabytesPerPage[tool] ?? 0) * pages;
    if (expected > (0.9 * freemem()) / 2 ** 20) {
      console.log(`| ${pages.toLocaleString("en")} | ${tool} | not run | | about ${expected.toFixed(0)} MB |`);
      continue;
    }
    const site = benchSite(tool, pages);
    const { seconds, megabytes } = timed(command, site);
    rmSync(site, { recursive: true });
    megabytesPerPage[tool] = megabytes / pages;
    ours ??= seconds;
    const cells = [pages.toLocaleString("en"), tool, seconds.toFixed(2), (seconds / ours).toFixed(1)];
    console.log(`| ${cells.join(" | ")} | ${megabytes.toFixed(0)} MB |`);
  }
}
