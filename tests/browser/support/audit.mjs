// Checks a page as it stands with axe, and for sideways scrolling.

import assert from "node:assert/strict";
import axe from "axe-core";

const LOOKS = [
  { width: 360, scheme: "light" },
  { width: 1280, scheme: "dark" },
];

/** axe leaves these two rules off unless they are asked for. */
const OPTIONS = {
  resultTypes: ["violations"],
  preload: false,
  rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } },
};

/** Waits for every widget that loads unasked. */
export const settled = (page) =>
  page.waitForFunction(() => !document.querySelector("[data-widget]:not([data-lazy], [data-mounted], [hidden] *)"));

export const painted = (page) =>
  page.evaluate(() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go))));

/** On a phone in light and on a desktop in dark, the page fits and axe finds nothing in `scope`. */
export async function audit(page, scope = "html") {
  const viewport = page.viewport();
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  for (const { width, scheme } of LOOKS) {
    await page.setViewport({ ...viewport, width });
    await page.emulateMediaFeatures([
      { name: "prefers-color-scheme", value: scheme },
      { name: "prefers-reduced-motion", value: "reduce" },
    ]);
    await painted(page);
    const { violations } = await page.evaluate((scope, options) => axe.run(scope, options), scope, OPTIONS);
    const told = ({ id, nodes }) => nodes.map((node) => `${scheme} ${id}: ${node.target} ${node.failureSummary}`);
    assert.deepEqual(violations.flatMap(told), []);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width, `it fits ${width} px`);
  }
  await page.setViewport(viewport);
}
