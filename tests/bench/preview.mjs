// How long after a prose edit is saved the new page is served, beside `hugo server` on the same pages.
// Usage: PATTERNBOOK_BIN=target/release/patternbook node tests/bench/preview.mjs [PAGES] [EDITS], with hugo on PATH.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BINARY, CHECKOUT, scratch, writeFiles } from "../browser/support/site.mjs";

const [pages = 1000, edits = 15] = process.argv.slice(2).map(Number);
const EDITED = Math.floor(pages / 2);

/** A real lesson as plain Markdown: no front matter, block roles or links. */
const prose = readFileSync(join(CHECKOUT, "content/dynamic-programming/probability-dp.md"), "utf8")
  .replace(/^\+\+\+[\s\S]*?\+\+\+/, "")
  .replace(/^(```\w+) .*/gm, "$1")
  .replace(/\[([^\]]*)\]\((= ".*?"|\w+:[^)]*)\)/g, "$1");

const page = (n, note) =>
  `+++\ntitle = "Page ${n}"\n+++\n${note}\n${prose.replaceAll("```python\n", `$&page = ${n}\n`)}`;

const TOOLS = {
  patternbook: {
    files: { "content/site.toml": 'title = "Bench"' },
    command: (port) => [BINARY, "serve", "--port", port],
  },
  hugo: {
    files: {
      "hugo.toml": 'title = "Bench"\nuglyURLs = true\ndisableKinds = ["taxonomy", "term", "rss", "sitemap"]',
      "layouts/single.html": "<!doctype html><title>{{ .Title }}</title><body>{{ .TableOfContents }}{{ .Content }}",
      "layouts/list.html": "<!doctype html><title>{{ .Title }}</title>",
    },
    command: (port) => ["hugo", "server", "--renderToMemory", "--bind", "127.0.0.1", "--port", port],
  },
};

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return String(port);
}

async function timeUntilServed(url, text, server) {
  const started = performance.now();
  // Asked for as a browser navigates, which tells Hugo to render this page first.
  const ask = async () => (await fetch(url, { headers: { accept: "text/html" } })).text();
  while (!(await ask().catch(() => "")).includes(text)) {
    if (server.exitCode !== null) throw new Error(`${server.spawnfile} stopped`);
    await sleep(5);
  }
  return performance.now() - started;
}

async function measure({ files, command }) {
  const site = scratch();
  writeFiles(site, files);
  for (let n = 0; n < pages; n++) writeFiles(site, { [`content/pages/p${n}.md`]: page(n, "Unedited.") });
  const port = await freePort();
  const [program, ...args] = command(port);
  const server = spawn(program, args, { cwd: site, stdio: "ignore" });
  try {
    const url = `http://127.0.0.1:${port}/pages/p${EDITED}.html`;
    const first = await timeUntilServed(url, "Unedited.", server);
    const times = [];
    for (let edit = 0; edit < edits; edit++) {
      // Uneven pauses, so that edits do not fall in step with a tool's batching.
      await sleep(1000 + 137 * edit);
      writeFiles(site, { [`content/pages/p${EDITED}.md`]: page(EDITED, `Edit ${edit}.`) });
      times.push(await timeUntilServed(url, `Edit ${edit}.`, server));
    }
    times.sort((a, b) => a - b);
    const figures = { "first page": first, fastest: times[0], median: times[edits >> 1], slowest: times.at(-1) };
    return Object.fromEntries(Object.entries(figures).map(([name, time]) => [name, Math.round(time)]));
  } finally {
    server.kill();
  }
}

const results = {};
for (const [name, tool] of Object.entries(TOOLS)) results[name] = await measure(tool);
console.log(`${pages} pages, ${edits} edits, in milliseconds`);
console.table(results);
console.log(`Hugo's median is ${(results.hugo.median / results.patternbook.median).toFixed(1)} times Patternbook's.`);
