import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { audit } from "./support/audit.mjs";
import { CHECKOUT, useSite, waitForText } from "./support/index.mjs";

const soup = readFileSync(join(CHECKOUT, "content/problems/soup-servings.md"), "utf8");
const site = useSite({
  files: {
    "content/guide/é #1.md":
      '+++\ntitle = "<img src=x> & </script>"\n+++\nPage 688 of 688.\n\n## Crème brûlée\n\nA zeppelin, and 動的計画法.\n',
    "content/problems/soup-servings.md": soup.replace("## Solution\n", "## Solution\n\nSpoilerone.\n"),
    "content/dynamic-programming/index.md":
      '+++\ntype = "pattern"\nid = "dynamic-programming"\ntitle = "DP"\n+++\nOpenword.\n\n## More problems\n\nSpoilertwo.\n',
  },
});

async function openSearch(t, path = "dynamic-programming/probability-dp.html", options = {}) {
  const page = await site.open(t, path, options);
  await page.keyboard.press("/");
  await waitForText(page, 'dialog.search [role="status"]', "Type to search");
  return page;
}

async function titles(page, query) {
  await page.$eval("dialog.search input", (input) => input.select());
  await page.keyboard.type(query);
  return page.$$eval(".search-title", (all) => all.map((it) => it.textContent));
}

test("nothing of search loads until it is opened, and `688` then Enter opens that problem", async (t) => {
  site.host.requests.length = 0;
  const page = await site.open(t, "dynamic-programming/probability-dp.html");
  const early = site.host.requests.filter((path) => path.includes("search"));
  assert.deepEqual(early, []);
  await page.click('[data-widget="search"]');
  await page.waitForSelector("dialog.search[open]");
  await page.keyboard.type("688");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  assert.equal(page.url(), `${site.url}problems/knight-probability-in-chessboard.html`);
});

test("finds lessons, sections and problems, however they are typed", async (t) => {
  const page = await openSearch(t);
  for (const [query, first] of [
    ["probability dp", "Probability DP"],
    ["LC 837", "New 21 Game"],
    ["#808", "Soup Servings"],
    ["soup serv", "Soup Servings"],
    ["knigth probabilty chessboard", "Knight Probability in Chessboard"],
    ["probability invariant", "Probability DP › Invariant"],
    ["creme BRULEE", "<img src=x> & </script> › Crème brûlée"],
    ["計画", "<img src=x> & </script> › Crème brûlée"],
    ["openword", "DP"],
  ]) {
    assert.equal((await titles(page, query))[0], first, query);
  }
  assert.deepEqual(await titles(page, "(*[<b>qqq"), []);
  await waitForText(page, "dialog.search", "Nothing matches “(*[<b>qqq”");
});

test("the index holds no solution and no other extra", () => {
  const index = readFileSync(join(site.dist, "search.json"), "utf8");
  assert.match(readFileSync(join(site.dist, "problems/soup-servings.html"), "utf8"), /Spoilerone/);
  assert.match(index, /Openword/);
  assert.doesNotMatch(index, /Spoiler/);
});

test("arrows choose, Escape returns the focus, and a section opens at its anchor", async (t) => {
  const page = await openSearch(t, "index.html", { width: 360, scheme: "dark" });
  const found = await titles(page, "chance");
  const chosen = () => page.$eval('dialog [aria-selected="true"] .search-title', (it) => it.textContent);
  await page.keyboard.press("ArrowDown");
  assert.equal(await chosen(), found[1]);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  assert.equal(await chosen(), found.at(-1));

  await audit(page);

  await page.keyboard.press("Escape");
  await page.focus('[data-widget="search"]');
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement.dataset.widget), "search");

  await page.keyboard.press("/");
  await titles(page, "zeppelin");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  assert.equal(await page.$eval(":target", (heading) => heading.textContent), "Crème brûlée");
});
