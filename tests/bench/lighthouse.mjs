// Lighthouse's mobile scores for the course's home page, a lesson and a Solve page, each the median of some runs.
//
//     node tests/bench/lighthouse.mjs [--runs N] [PAGE...]

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import lighthouse from "lighthouse";
import { CHECKOUT, launch, patternbook, scratch, serve } from "../browser/support/index.mjs";
import { median } from "./support/median.mjs";

const PAGES = ["index.html", "dynamic-programming/probability-dp.html", "problems/two-sum.html"];
const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
const METRICS = ["largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"];
const REPORTS = join(CHECKOUT, "target/lighthouse");

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "5" } },
  allowPositionals: true,
});

/** A new browser each time, so that every run is a first visit. */
async function audit(url, name) {
  const browser = await launch("chromium", { defaultViewport: null });
  try {
    const { lhr, report } = await lighthouse(url, { port: Number(new URL(browser.wsEndpoint()).port), output: "html" });
    if (lhr.runtimeError) throw new Error(`${url}: ${lhr.runtimeError.message}`);
    writeFileSync(join(REPORTS, name), report);
    return lhr;
  } finally {
    await browser.close();
  }
}

const dist = join(scratch(), "dist");
await patternbook("build", CHECKOUT, "--out", dist);
mkdirSync(REPORTS, { recursive: true });
const host = await serve(dist, "/");
host.compresses = true;
try {
  console.log("| Page | Performance (lowest) | Accessibility | Best practices | SEO | LCP | Blocking | Layout shift |");
  console.log("|---|--:|--:|--:|--:|--:|--:|--:|");
  for (const page of positionals.length > 0 ? positionals : PAGES) {
    const runs = [];
    while (runs.length < Number(values.runs)) runs.push(await audit(host.url + page, page.replaceAll("/", "-")));
    const [speed, ...others] = CATEGORIES.map((id) => runs.map((run) => Math.round(100 * run.categories[id].score)));
    const [paint, blocking, shift] = METRICS.map((id) => median(runs.map((run) => run.audits[id].numericValue)));
    const scores = [`${median(speed)} (${Math.min(...speed)})`, ...others.map(median)];
    const metrics = [`${(paint / 1000).toFixed(1)} s`, `${blocking.toFixed(0)} ms`, shift.toFixed(3)];
    console.log(`| ${[page, ...scores, ...metrics].join(" | ")} |`);
  }
  console.log(`\nThe last report on each page is in ${REPORTS}`);
} finally {
  await host.close();
}
