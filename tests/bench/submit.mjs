// Times Submit in Chromium against `patternbook grade`, on every problem's reference solution.
//
//     PATTERNBOOK_BIN=target/release/patternbook node tests/bench/submit.mjs [SITE] [--only N]

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { CHECKOUT, launch, patternbook, scratch, serve } from "../browser/support/index.mjs";
import { paste, siteData, switchProblem } from "../browser/support/practice.mjs";
import { median } from "./support/median.mjs";

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
const source = positionals[0] ?? CHECKOUT;
const folder = scratch();
const dist = join(folder, "dist");

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Milliseconds from the click until the verdict is in the page. */
async function timeSubmit(page, code, expected = "accepted") {
  await paste(page, code);
  const [milliseconds, verdict] = await page.$eval(".desk", async (desk) => {
    const start = performance.now();
    desk.querySelector(".desk-bar .primary").click();
    await new Promise((done) => {
      const check = () => desk.querySelector(".running") || done();
      new MutationObserver(check).observe(desk, { childList: true, subtree: true });
    });
    return [performance.now() - start, desk.querySelector(".result")?.dataset.verdict];
  });
  assert.equal(verdict, expected);
  return milliseconds;
}

async function measureWaits(page, { solution }) {
  await sleep(10_000);
  const first = await timeSubmit(page, solution);
  const usual = await timeSubmit(page, solution);
  await timeSubmit(page, "while True: pass", "time_limit");
  const afterTimeOut = await timeSubmit(page, solution);
  console.log(`First Submit after 10 s on the page: ${first.toFixed(0)} ms; the next: ${usual.toFixed(0)} ms`);
  console.log(`Submit straight after a time-out: ${afterTimeOut.toFixed(0)} ms`);
  // Lets the new spare finish starting.
  await sleep(10_000);
}

async function measureProblem(page, { id, solution }) {
  const file = join(folder, "solution.py");
  writeFileSync(file, solution);
  const native = await timed(() => patternbook("grade", id, file, "--site", source));
  const ahead = await timed(() => switchProblem(page, id));
  const browser = await timeSubmit(page, solution);
  return { id, browser, ahead, native, ratio: browser / native };
}

await patternbook("build", source, "--out", dist);
const listed = siteData(dist, "course.json").problems;
const stride = Math.ceil(listed.length / Number(values.only ?? listed.length));
const problems = listed.filter((_, i) => i % stride === 0).map(({ id }) => siteData(dist, `problem/${id}.json`));
const host = await serve(dist);
const browser = await launch();
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(host.url + problems[0].url);
  await measureWaits(page, problems[0]);
  const rows = [];
  for (const problem of problems) rows.push(await measureProblem(page, problem));

  const unprepared = rows.map((row) => (row.ahead + row.browser) / row.native);
  console.log(`\nSubmit to verdict over \`patternbook grade\`, ${rows.length} problems`);
  console.log(`  median ${median(rows.map((row) => row.ratio)).toFixed(2)} (target: at most 2.5)`);
  console.log(`  median ${median(unprepared).toFixed(2)} with the suite's building, which the page does ahead`);
  console.log("\n| Slowest five | Browser, ms | `grade`, ms | Ratio |\n|---|---|---|---|");
  for (const row of rows.toSorted((a, b) => b.browser - a.browser).slice(0, 5)) {
    console.log(`| ${row.id} | ${row.browser.toFixed(0)} | ${row.native.toFixed(0)} | ${row.ratio.toFixed(2)} |`);
  }
} finally {
  await browser.close();
  await host.close();
}
