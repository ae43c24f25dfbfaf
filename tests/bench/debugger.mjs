// Times random jumps in 100,000-step traces and in the largest knight walk, against one 60 Hz frame, in Chromium.
//
//     PATTERNBOOK_BIN=target/release/patternbook node tests/bench/debugger.mjs

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { debugCode, enter, reachDebugger } from "../browser/support/debugger.mjs";
import { buildSite, launch, serve } from "../browser/support/index.mjs";
import { press, siteData, submit } from "../browser/support/practice.mjs";
import { median } from "./support/median.mjs";

const FRAME_MILLISECONDS = 1000 / 60;
const JUMPS = 100;
const ROUNDS = 3;
const PROGRAMS = {
  "Bubble sort of 1,000": `
    a = [i * 7919 % 1000 for i in range(1000)]
    for end in range(len(a), 0, -1):
        for j in range(1, end):
            if a[j - 1] > a[j]:
                a[j - 1], a[j] = a[j], a[j - 1]`,
  "300 by 300 table": `
    dp = [[1] * 300 for _ in range(300)]
    for r in range(1, 300):
        for c in range(1, 300):
            dp[r][c] = (dp[r - 1][c] + dp[r][c - 1]) % 997`,
  "Search with a queue and a map": `
    steps, queue = {1: 0}, deque([1])
    while queue:
        x = queue.popleft()
        for y in (x * 2 % 9973, x * 3 % 9973, (x + 1) % 9973):
            if y not in steps:
                steps[y] = steps[x] + 1
                queue.append(y)
    while True:
        x += 1`,
  Recursion: `
    def fib(n):
        if n < 2:
            return n
        return fib(n - 1) + fib(n - 2)
    fib(30)`,
};

/** Runs in the page. Like a drag of the scrubber, the input comes at the start of a frame; the message, after its paint. */
async function jumpAround(jumps) {
  const scrubber = document.querySelector(".debugger [name=frame]");
  const { port1, port2 } = new MessageChannel();
  const times = [];
  for (let count = 1; count <= jumps; count++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    scrubber.value = 1 + Math.floor(((count * 0.618034) % 1) * scrubber.max);
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((painted) => {
      port1.onmessage = painted;
      port2.postMessage(null);
    });
    times.push(performance.now() - start);
  }
  return times;
}

/** A jump's time is the median of its tries, which leaves out a pause of the collector. Late tries are counted too. */
async function timeJumps(page) {
  await page.hover(".debugger [name=frame]");
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await page.evaluate(jumpAround, JUMPS));
  const jumps = rounds[0].map((_, index) => median(rounds.map((times) => times[index])));
  const tries = rounds.flat();
  const late = tries.filter((time) => time > FRAME_MILLISECONDS);
  const inFrames = (time) => `${time.toFixed(1)} ms (${(time / FRAME_MILLISECONDS).toFixed(2)})`;
  const worst = late.length > 0 ? `, up to ${Math.max(...late).toFixed(0)} ms` : "";
  return [inFrames(median(jumps)), inFrames(Math.max(...jumps)), `${late.length} of ${tries.length}${worst}`];
}

/** Megabytes resident in all the renderers, which hold the page and Python's worker. Linux only. */
async function resident(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kilobytes = ({ id }) => Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, each) => sum + kilobytes(each), 0) / 1024;
}

async function row(browser, page, name, before, load) {
  const start = performance.now();
  await load();
  const seconds = (performance.now() - start) / 1000;
  const frames = await page.$eval(".debugger [name=frame]", (scrubber) => Number(scrubber.max));
  const jumps = await timeJumps(page);
  const memory = before === null ? "not measured" : `${((await resident(browser)) - before).toFixed(0)} MB`;
  console.log(`| ${[name, frames.toLocaleString("en"), `${seconds.toFixed(1)} s`, ...jumps, memory].join(" | ")} |`);
}

const { dist } = await buildSite({ problems: ["two-sum"] });
const problem = siteData(dist, "problem/two-sum.json");
const host = await serve(dist);
const browser = await launch();

async function open(path) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(host.url + path);
  return page;
}

try {
  console.log(
    "| Run | Frames | To load | Median jump (of a 60 Hz frame) | Slowest jump | Tries over a frame | Memory added |",
  );
  console.log("|---|---|---|---|---|---|---|");
  for (const [name, body] of Object.entries(PROGRAMS)) {
    const page = await open(problem.url);
    await page.waitForSelector(".cm-content");
    await submit(page, "def twoSum(nums, target):\n    return []\n", "Run");
    await press(page, "Debug my code");
    await page.waitForSelector(".debugger");
    // Lets the spare Python finish starting.
    await sleep(10_000);
    await row(browser, page, name, await resident(browser), () =>
      debugCode(page, problem, `def twoSum(nums, target):${body}\n`, "[1, 2], 3"),
    );
    await page.browserContext().close();
  }
  const lesson = await open("dynamic-programming/probability-dp.html");
  await reachDebugger(lesson);
  await row(browser, lesson, "Knight, n = 25, k = 100", null, async () => {
    await enter(lesson, "n", 25);
    await enter(lesson, "k", 100);
  });
} finally {
  await browser.close();
  await host.close();
}
