import assert from "node:assert/strict";
import { test } from "node:test";
import { mounted, useSite, waitForText } from "./support/index.mjs";
import { editorText, press, siteData, submit, textOf } from "./support/practice.mjs";

const site = useSite();
const PAGE = "dynamic-programming/probability-dp.recall.html";

/** Right, but nothing like the template's text. */
const BACKWARDS = `def chance(n, k, row, column):
    @cache
    def stays(r, c, left):
        if not (0 <= r < n and 0 <= c < n):
            return 0
        jumps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
        return sum(stays(r + a, c + b, left - 1) for a, b in jumps) / 8 if left else 1
    return stays(row, column, k)`;

/** Notes what Recall gives to the review schedule. */
const watchResults = (page) =>
  page.evaluate(() => {
    const progress = patternbook.modules.get("progress");
    const record = progress.recordRecall;
    globalThis.results = [];
    progress.recordRecall = (...given) => results.push(given) && record(...given);
  });

test("Recall grades behaviour, and counts failures and hints across a reload", async (t) => {
  const page = await site.open(t, PAGE);
  await mounted(page, "recall");
  assert.equal(await editorText(page), "");
  await page.click('[data-extra="hint/probability-dp/1"] summary');
  await page.click('[data-extra="hint/probability-dp/2"] summary');
  assert.equal(await submit(page, "def chance("), "syntax_error");
  const { template, gotchas } = siteData(site.dist, "lesson/probability-dp.json");
  assert.equal(await submit(page, gotchas[1].program.source), "wrong_answer");
  assert.equal(await page.$eval(".result-mistake a", (link) => link.href), site.url + gotchas[1].url);
  assert.equal(await page.$(".comparison"), null);

  await page.reload();
  await mounted(page, "recall");
  await watchResults(page);
  assert.equal(await submit(page, BACKWARDS), "accepted");
  assert.match(await textOf(page, ".recall-outcome"), /level 2, after 1 failed submission\. Next review: \w+/);
  const sides = await page.$$eval(".comparison pre", (all) => all.map((it) => it.textContent.trimEnd()));
  assert.deepEqual(sides, [BACKWARDS, template.source.trimEnd()]);
  assert.match(await textOf(page, ".next-steps"), /New 21 Game/);

  assert.equal(await submit(page, BACKWARDS), "accepted");
  assert.deepEqual(await page.evaluate(() => results), [["probability-dp", { accepted: true, failures: 1, hints: 2 }]]);

  await page.reload();
  await mounted(page, "recall");
  assert.equal(await editorText(page), "", "a review starts from an empty editor");
});

test("looking at the template counts as forgetting it", async (t) => {
  const page = await site.open(t, PAGE);
  await mounted(page, "recall");
  await watchResults(page);
  await press(page, "Show the template");
  await press(page, "Show it");
  await waitForText(page, ".comparison", "def knight_probability");
  assert.deepEqual(await page.evaluate(() => results), [
    ["probability-dp", { accepted: false, failures: 0, hints: 0 }],
  ]);
});
