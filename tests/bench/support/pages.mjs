// The same lesson-sized pages, and the least set-up with which each generator highlights and publishes them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, scratch, writeFiles } from "../../browser/support/site.mjs";

/** A real lesson as plain Markdown: no front matter, block roles or links. */
const prose = readFileSync(join(CHECKOUT, "content/dynamic-programming/probability-dp.md"), "utf8")
  .replace(/^\+\+\+[\s\S]*?\+\+\+/, "")
  .replace(/^(```\w+) .*/gm, "$1")
  .replace(/\[([^\]]*)\]\((= ".*?"|\w+:[^)]*)\)/g, "$1");

/** Every Python block differs between pages, so no cache of highlighting can help. */
export const page = (n, note = "") =>
  `+++\ntitle = "Page ${n}"\n+++\n${note}\n${prose.replaceAll("```python\n", `$&page = ${n}\n`)}`;

const SET_UP = {
  patternbook: () => ({ "content/site.toml": 'title = "Bench"' }),
  hugo: () => ({
    "hugo.toml":
      'title = "Bench"\nuglyURLs = true\ndisableKinds = ["taxonomy", "term", "rss", "sitemap"]\n' +
      "[markup.highlight]\nnoClasses = false",
    "layouts/single.html": "<!doctype html><title>{{ .Title }}</title><body>{{ .TableOfContents }}{{ .Content }}",
    "layouts/list.html": "<!doctype html><title>{{ .Title }}</title>",
  }),
  mdbook: (numbers) => ({
    "book.toml": '[book]\ntitle = "Bench"\nsrc = "content"',
    "content/SUMMARY.md": numbers.map((n) => `- [Page ${n}](pages/p${n}.md)`).join("\n"),
  }),
};

export function benchSite(tool, pages, note) {
  const site = scratch();
  const numbers = [...Array(pages).keys()];
  writeFiles(site, SET_UP[tool](numbers));
  for (const n of numbers) writeFiles(site, { [`content/pages/p${n}.md`]: page(n, note) });
  return site;
}
