// Publishing: to a folder, to a Git branch, and behind nginx.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { get } from "node:http";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch, writeFiles } from "../../browser/support/site.mjs";
import { build, plainSite, read, shell } from "../support/author.mjs";
import { example } from "../support/manual.mjs";

example("a build has a sitemap under its base URL", ["publishing.md: Publishing"], async (_, line) => {
  const site = plainSite();
  await shell(line, site);
  assert.ok(read(site, "dist/sitemap.xml").includes(`<loc>${line.match(/https:\S+/)}index.html</loc>`));
});

example(
  "a site is pushed to its own branch, twice",
  ["publishing.md: GitHub Pages, under a sub-path"],
  async (t, lines) => {
    const [, major, minor] = String(execFileSync("git", ["--version"])).match(/(\d+)\.(\d+)/);
    if (major * 100 + Number(minor) < 242) return t.skip("Git is older than 2.42");
    const [site, origin] = [plainSite({ ".gitignore": "dist/\n", "content/a.md": "First" }), scratch()];
    const published = async () => (await shell("git show gh-pages:.nojekyll gh-pages:a.html", origin)).stdout;
    await shell("git init --bare", origin);
    await shell(`git init; git add .; git commit -m Start; git remote add origin '${origin}'; patternbook build`, site);
    await shell(lines, site);
    assert.match(await published(), /First/);
    writeFiles(site, { "content/a.md": "Second" });
    await shell(lines.trim().split("\n").slice(-4).join("\n"), site);
    assert.match(await published(), /Second/);
  },
);

example("nginx caches hashed files and serves the 404 page", ["publishing.md: Caching"], async (t, rules) => {
  const nginx = process.env.PATH.split(delimiter)
    .map((it) => join(it, "nginx"))
    .find(existsSync);
  if (!nginx) return t.skip("nginx is not installed");
  const site = plainSite();
  await build(site, "--out", join(site, "www/course"));
  const socketPath = join(site, "socket");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((it) => `${it}_temp_path ${it};`);
  const server = `server { listen unix:${socketPath}; root www; ${rules} }`;
  const http = `http { access_log off; ${temporary.join(" ")} ${server} }`;
  writeFiles(site, { "nginx.conf": `daemon off; master_process off; pid pid; events {} ${http}` });
  const child = spawn(nginx, ["-p", site, "-c", "nginx.conf", "-e", "stderr"], { stdio: ["ignore", "ignore", "pipe"] });
  const [ended, said] = [once(child, "exit"), child.stderr.toArray()];
  t.after(() => child.kill() && ended);
  // The pid file is written once nginx listens.
  while (!existsSync(join(site, "pid"))) {
    if (child.exitCode !== null) assert.fail((await said).join(""));
    await sleep(20);
  }
  const ask = async (path) => {
    const [response] = await once(get({ socketPath, path: `/course/${path}` }), "response");
    const body = (await response.toArray()).join("");
    return { status: response.statusCode, caching: response.headers["cache-control"], body };
  };
  const home = await ask("");
  assert.deepEqual([home.status, home.caching], [200, undefined]);
  assert.match((await ask(home.body.match(/assets\/theme-\w+\/style.css/))).caching, /immutable/);
  const lost = await ask("no/such/page.html");
  assert.deepEqual([lost.status, lost.body], [404, read(site, "www/course/404.html")]);
});
