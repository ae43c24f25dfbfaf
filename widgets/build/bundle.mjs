// Bundles each entry into OUT/app, beside the Python runtime and the licence notices. Run from the checkout's root.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { notices } from "./notices.mjs";

const ENTRIES = "widgets/web/src/entries";
const RUNTIME = ["pyodide.asm.wasm", "python_stdlib.zip"];

const out = process.argv[2];
const app = join(out, "app");
const names = readdirSync(ENTRIES)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"))
  .sort();

const wasmBindings = {
  name: "wasm-bindings",
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm\// }, ({ path }) => ({ path: join(out, "bindings", `${basename(path)}.js`) }));
  },
};

const { metafile, outputFiles } = await build({
  entryPoints: names.map((name) => join(ENTRIES, `${name}.ts`)),
  outdir: app,
  // Pages under file:// can run only classic scripts.
  format: "iife",
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  // Pyodide's scripts name these for Node, and never reach them in a browser.
  external: ["node:*", "ws"],
  define: { ENTRIES: JSON.stringify(names), "import.meta.url": '""' },
  loader: { ".py": "text", ".css": "text" },
  plugins: [wasmBindings],
  metafile: true,
  write: false,
  logLevel: "warning",
}).catch((error) => {
  if (!error.errors) throw error;
  process.exit(1); // esbuild has printed them
});

/** A file that is written again makes cargo compile the generator again. */
function writeIfChanged(path, contents) {
  if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(contents))) writeFileSync(path, contents);
}

for (const { path, contents } of outputFiles) writeIfChanged(path, contents);
for (const file of readdirSync(app)) {
  if (file.endsWith(".js") && !names.includes(basename(file, ".js"))) rmSync(join(app, file));
}
mkdirSync(join(app, "python"), { recursive: true });
for (const file of RUNTIME) writeIfChanged(join(app, "python", file), readFileSync(join("node_modules/pyodide", file)));

writeIfChanged(join(app, "NOTICES.txt"), notices(Object.keys(metafile.inputs), out));
