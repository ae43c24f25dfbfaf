import { execFileSync } from "node:child_process";

// Node cannot read a child's resource use. Linux tells its children's share until it is reaped.
const MEASURE = `
import json, os, resource, subprocess, sys, time
start = time.perf_counter()
command = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
os.waitid(os.P_PID, command.pid, os.WEXITED | os.WNOWAIT)
seconds = time.perf_counter() - start
with open(f"/proc/{command.pid}/stat") as stat:
    children = sum(map(int, stat.read().rsplit(")")[-1].split()[13:15])) / os.sysconf("SC_CLK_TCK")
if command.wait():
    sys.exit(f"{sys.argv[1:]} failed")
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([seconds, used.ru_utime + used.ru_stime, children, used.ru_maxrss]))
`;

/** A command's seconds by the clock, of processor time, and of that in the programs it ran; and its peak memory. */
export function timed(command, cwd) {
  const measured = execFileSync("python3", ["-c", MEASURE, ...command], { cwd });
  const [seconds, processor, children, kilobytes] = JSON.parse(measured);
  return { seconds, processor, children, megabytes: kilobytes / 1024 };
}
