import { execFileSync } from "node:child_process";

// Node cannot read a child's resource use.
const MEASURE = `
import json, resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss]))
`;

/** A command's seconds by the clock and of processor time, and its peak memory. */
export function timed(command, cwd) {
  const [seconds, processor, peak] = JSON.parse(execFileSync("python3", ["-c", MEASURE, ...command], { cwd }));
  return { seconds, processor, megabytes: peak / (process.platform === "darwin" ? 2 ** 20 : 1024) };
}
