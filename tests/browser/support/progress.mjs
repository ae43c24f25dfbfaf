// Reads and seeds a reader's progress, on a page that has loaded the `progress` entry.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

export async function callProgress(page, method, ...args) {
  await page.waitForFunction(() => globalThis.patternbook?.modules.has("progress"), { polling: 50 });
  return page.evaluate((method, args) => patternbook.modules.get("progress")[method](...args), method, args);
}

export async function accept(page, ...steps) {
  for (const step of steps) {
    await callProgress(page, "addSubmission", step, { source: "pass", verdict: "accepted", passed: 1, total: 1 });
  }
}

export async function stored(page) {
  return JSON.parse(await callProgress(page, "exportDocument"));
}

/** Every version of a draft or note that has not been replaced. */
export async function storedTexts(page, section, step) {
  const versions = Object.values((await stored(page))[section]?.[step] ?? {});
  return versions.flatMap(({ text }) => text ?? []).sort();
}

/** Waits until `read` gives `expected`, and shows the difference if it never does. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 30_000;
  while (Date.now() < deadline) {
    if (isDeepStrictEqual(await read(), expected)) return;
    await new Promise((resume) => setTimeout(resume, 50));
  }
  assert.deepEqual(await read(), expected);
}

export function texts(page, selector) {
  return page.$$eval(selector, (all) => all.filter((it) => it.checkVisibility()).map((it) => it.textContent.trim()));
}

/** Stops the page's clock at `time`, now and on later loads. */
export async function setClock(page, time) {
  const stop = (time) => {
    globalThis.RealDate ??= Date;
    globalThis.Date = class extends RealDate {
      constructor(value = time) {
        super(value);
      }
      static now = () => time;
    };
  };
  await page.evaluateOnNewDocument(stop, Date.parse(time));
  await page.evaluate(stop, Date.parse(time));
}
