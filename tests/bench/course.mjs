// The real course's cold, verified build, beside the Python that it runs and a build with nothing changed.

import { cpSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { BINARY, CHECKOUT, scratch } from "../browser/support/site.mjs";
import { timed } from "./support/timed.mjs";

const site = scratch();
cpSync(join(CHECKOUT, "content"), join(site, "content"), { recursive: true });
const cold = timed([BINARY, "build"], site);
const unchanged = timed([BINARY, "build"], site);
console.log(`Cold: ${cold.seconds.toFixed(1)} s, with ${(cold.processor / cold.seconds).toFixed(2)} cores busy.`);
const floor = cold.children / availableParallelism();
console.log(
  `Its Python: ${cold.children.toFixed(0)} s of processor time, or ${floor.toFixed(1)} s if spread evenly over the cores.`,
  `The build takes ${(cold.seconds / floor).toFixed(2)} times that.`,
);
console.log(
  `Nothing changed: ${unchanged.seconds.toFixed(2)} s, ${((100 * unchanged.seconds) / cold.seconds).toFixed(2)}% of cold.`,
);
