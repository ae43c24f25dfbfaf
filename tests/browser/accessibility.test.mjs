// Every kind of page fits a phone, and axe finds nothing on it. The keyboard's test audits the verdicts.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { audit, settled } from "./support/audit.mjs";
import { buildSite, makeSite, mounted, patternbook, scratch, serve, useSite } from "./support/index.mjs";
import { startPreview } from "./support/preview.mjs";

const LEARN = "dynamic-programming/probability-dp.html";
const SOLVE = "problems/new-21-game.html";
const LONG = "unbroken".repeat(20);
const PLAIN = `+++
title = "Notes"
aliases = ["/old/notes.html"]
+++
## Table

| ${LONG} | b |
|---|---|
| \`${LONG}\` | 2 |

## Code

\`\`\`python
print("${LONG}")
\`\`\`

## Notes

> [!WARNING]
> ${LONG}[^1]

[^1]: A footnote.
`;

const site = useSite({ problems: ["two-sum"], files: { "content/guide/notes.md": PLAIN } });

const PAGES = [
  ...["index", "course", "problems", "paths", "drill", "review", "progress", "sheet", "404"].map((it) => `${it}.html`),
  "dynamic-programming/index.html",
  "dynamic-programming/probability-dp.recall.html",
  "guide/notes.html",
  LEARN,
  SOLVE,
];

async function auditUnfolded(page) {
  await page.waitForSelector("main h1");
  await settled(page);
  await page.$$eval("details", (all) => all.map((it) => it.setAttribute("open", "")));
  await audit(page);
}

for (const path of PAGES) test(path, async (t) => auditUnfolded(await site.open(t, path)));

test("the account page and locked extras, with an endpoint that is down", async (t) => {
  const host = await serve(scratch());
  t.after(host.close);
  const config = `endpoint = "${new URL(host.url).origin}/gone"`;
  host.folder = (await buildSite({ lessons: [], problems: ["two-sum"], config })).dist;
  for (const path of ["account.html", "problems/two-sum.html"])
    await auditUnfolded(await site.open(t, host.url + path));
});

test("the coach's settings, and an answered drill", async (t) => {
  const page = await site.open(t, LEARN);
  await page.click(".coach-button");
  await page.waitForSelector(".coach[open] .coach-settings");
  await audit(page, ".coach");
  await page.goto(`${site.url}drill.html`);
  await page.locator(".choices button").click();
  await audit(page, ".drill");
});

test("an alias, in a browser that does not follow it", async (t) => {
  const page = await site.open(t, "about:blank");
  await page.setContent(readFileSync(join(site.dist, "old/notes.html"), "utf8").replace(/refresh/, ""));
  await audit(page);
});

test("a one-lesson file", async (t) => {
  const file = join(scratch(), "lesson.html");
  await patternbook("bundle", site.source, "--lesson", "probability-dp", "--out", file);
  await auditUnfolded(await site.open(t, pathToFileURL(file).href));
});

test("the preview's overlay", async (t) => {
  // The tab closes before the server stops.
  const context = await site.browser.createBrowserContext();
  t.after(() => context.close());
  const preview = await startPreview(t, makeSite({ lessons: [], files: { "content/a.md": "# A\n\n[Gone](b.md)\n" } }));
  const page = await site.open(t, `${preview.url}a.html`, { context });
  await page.waitForSelector("#preview-overlay >>> details[open]");
  await audit(page);
});

test("on a touch screen, code wraps and a row is one target", async (t) => {
  const prepare = (page) => page.setViewport({ width: 360, height: 740, hasTouch: true, isMobile: true });
  const page = await site.open(t, "problems.html?q=new+21", { prepare });
  await settled(page);
  const cell = await (await page.$("tbody tr:not([hidden]) td:nth-child(2)")).boundingBox();
  await Promise.all([page.waitForNavigation(), page.touchscreen.tap(cell.x + cell.width - 2, cell.y + 2)]);
  assert.equal(page.url(), site.url + SOLVE);
  await mounted(page, "solve");
  assert.equal(await page.$eval(".cm-scroller", (it) => it.scrollWidth - it.clientWidth), 0);
});
