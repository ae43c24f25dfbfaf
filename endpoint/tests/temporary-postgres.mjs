// The throwaway PostgreSQL of the script beside this file, for Node.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const SCRIPT = fileURLToPath(new URL("temporary-postgres.sh", import.meta.url));

/** `server` stands for `HOST:PORT` in a URL, and `programs` is the folder that has `psql`. */
export async function startPostgres(...options) {
  const keeper = spawn("sh", [SCRIPT, ...options], { detached: true, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(keeper.stdout)[Symbol.asyncIterator]();
  const [programs, folder] = [(await lines.next()).value, (await lines.next()).value];
  if (!folder) throw new Error("PostgreSQL did not start");
  const server = `${encodeURIComponent(folder)}:5432`;
  async function stop() {
    keeper.stdin.end();
    await once(keeper, "exit");
  }
  return { programs, server, superuserUrl: `postgres://tester@${server}/postgres`, stop };
}
