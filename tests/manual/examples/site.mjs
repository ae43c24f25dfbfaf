// A site's layout, settings and theme.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../../browser/support/site.mjs";
import { build, plainSite, read, starterSite } from "../support/author.mjs";
import { example } from "../support/manual.mjs";

example("files go where the layout says", ["site.md: A site"], async (_, tree) => {
  const moves = [...tree.matchAll(/^ {4}(\S+) .*: (\S+)$/gm)];
  assert.ok(moves.length > 0);
  const built = await build(plainSite(Object.fromEntries(moves.map(([, from]) => [`content/${from}`, `In ${from}`]))));
  for (const [, from, to] of moves) assert.ok(built(to).includes(`In ${from}`), to);
});

example("site.toml gives the title, address and menu", ["site.md: site.toml"], async (_, config) => {
  const page = (await build(plainSite({ "content/site.toml": config, "content/about.md": "Us" })))("about.html");
  const [title, base, label] = config.match(/(?<== ").*(?=")/g);
  for (const text of [title, `${base}about.html`, `>${label}</a>`]) assert.ok(page.includes(text), text);
});

example("the theme's settings take effect", ["themes.md: Settings"], async (_, settings) => {
  const site = await starterSite({ "content/site.toml": `title = "Manual"\n${settings}`, "static/card.png": "" });
  const [, list, title] = settings.match(/\[lists\]\n(\w+) = "(.*)"/);
  const problem = "content/problems/largest-rise.md";
  writeFiles(site, { [problem]: read(site, problem).replace("+++\n", `+++\nlists = ["${list}"]\n`) });
  const built = await build(site, "--base-url", "https://example.org/");
  assert.ok(built("index.html").includes("https://example.org/card.png"));
  assert.ok(built("paths.html").includes(title));
});

const THEME = ["themes.md: Colours and type", "themes.md: Adding to every page"];

example("a style sheet and a script reach every page", THEME, async (_, css, head) => {
  const site = plainSite({
    "content/a/b.md": "Text",
    "themes/default/css/my.css": css,
    "themes/default/templates/partials/custom-head.html": head,
    "themes/default/static/my.js": "",
  });
  const built = await build(site);
  const linked = (name) => join("a", built("a/b.html").match(new RegExp(`[^"=]*/${name}`))[0]);
  assert.ok(existsSync(join(site, "dist", linked("my.js"))));
  const sheet = built(linked("style.css")).replaceAll(" ", "");
  for (const [, token, value] of css.replaceAll(" ", "").matchAll(/^(--.*):(.*);/gm)) {
    const values = [...sheet.matchAll(new RegExp(`${token}:([^;}]*)`, "g"))].map((match) => match[1]);
    assert.ok(values.indexOf(value) > 0, `${token} should override a token of the theme: ${values}`);
  }
});
