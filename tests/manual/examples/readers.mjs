// What the readers' pages show of a built site: its policy, and the progress file.

import assert from "node:assert/strict";
import { join } from "node:path";
import { launch, openPage } from "../../browser/support/browser.mjs";
import { callProgress, stored } from "../../browser/support/progress.mjs";
import { serve } from "../../browser/support/server.mjs";
import { build, starterSite } from "../support/author.mjs";
import { example } from "../support/manual.mjs";

const directives = (policy) => policy.split(";").map((it) => it.trim().split(/\s+/).sort().join(" "));

example("the policy asked of hosts is the pages' own", ["practice.md: The sandbox"], async (_, asked) => {
  const page = (await build(await starterSite()))("problems/largest-rise.html");
  const own = directives(page.match(/content="(default-src[^"]*)"/)[1]);
  for (const directive of directives(asked)) assert.ok(own.includes(directive), `${directive} is not in: ${own}`);
});

example("the progress file imports whole", ["progress.md: The file"], async (t, file) => {
  const site = await starterSite();
  await build(site);
  const [host, browser] = [await serve(join(site, "dist")), await launch()];
  try {
    const page = await openPage(t, browser, `${host.url}progress.html`);
    await callProgress(page, "mergeDocument", file);
    const kept = await stored(page);
    for (const [key, value] of Object.entries(JSON.parse(file))) assert.deepEqual(kept[key], value, key);
  } finally {
    await Promise.all([browser.close(), host.close()]);
  }
});
