// The Python runtime: its sandbox, its depth, and its recovery, in both browsers.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { openPage, useSite } from "./support/index.mjs";
import { askPython, pythonReady } from "./support/practice.mjs";

const DEPTH = 100_000;

const problem = (starter, solution, input) => ({
  id: "fixture",
  starter: `class Solution:\n    def ${starter}:\n        pass\n`,
  solution,
  oracle: solution,
  constraints: "",
  tests: "",
  judge: { seconds: 30 },
  examples: [{ input, output: "" }],
  mistakes: [],
});

const IDENTITY = problem("f(self, n: int) -> int", "def f(n):\n    return n", `${DEPTH}`);
const REVERSE = problem(
  "f(self, head: Optional[ListNode]) -> Optional[ListNode]",
  "def f(head):\n    back = None\n    while head:\n        head.next, back, head = back, head, head.next\n    return back",
  JSON.stringify(Array.from({ length: DEPTH }, (_, index) => index)),
);

/** Each gives n, by going n calls or n objects deep. */
const DEEP = {
  plain: "def f(n):\n    return n and 1 + f(n - 1)",
  cache: "@cache\ndef f(n):\n    return n and 1 + f(n - 1)",
  "lru_cache on a method":
    "import functools\nclass Solution:\n    @functools.lru_cache(None)\n    def f(self, n):\n        return n and 1 + self.f(n - 1)",
  "bounded lru_cache":
    "def f(n):\n    @lru_cache(maxsize=9)\n    def g(n):\n        return n and 1 + g(n - 1)\n    return g(n)",
  "a generator in max": "def f(n):\n    return n and 1 + max(f(m) for m in [n - 1])",
  "a cached generator in sum":
    "def f(n):\n    @cache\n    def g(n):\n        return n and 1 + sum(g(m) for m in [n - 1])\n    return g(n)",
  "a generator in any":
    "def f(n):\n    def g(n):\n        return n == 0 or any(g(m) for m in [n - 1])\n    return g(n) and n",
  map: "def f(n):\n    return n and 1 + sum(map(f, [n - 1]))",
  "a key": "def f(n):\n    return n and 1 + min([n - 1], key=f)",
  "a method with *arguments": "class Solution:\n    def f(self, n):\n        return n and 1 + self.f(*[n - 1])",
  "+= a generator": "def f(n):\n    found = [0]\n    found += (1 + f(m) for m in [n - 1] if n)\n    return found[-1]",
  "enumerate of a generator":
    "def f(n):\n    def g(k):\n        for _, x in enumerate(g(k - 1) if k else [-1]):\n            yield x + 1\n    return max(g(n))",
  "yield from, dropped half-way":
    "def f(n):\n    def g(k):\n        if k < n:\n            yield from g(k + 1)\n        yield k\n    return next(g(0))",
  "freeing nested dicts and tuples":
    "def f(n):\n    chain = None\n    for _ in range(n):\n        chain = {0: (chain,)}\n    del chain\n    return n",
};

const REVERSE_RECURSIVELY = `def f(head, back=None):
    if not head:
        return back
    return f(head.next, ListNode(head.val, back))`;

for (const browser of ["chromium", "firefox"]) {
  describe(browser, () => {
    const site = useSite({ browser, lessons: [], problems: ["two-sum"] });

    test("Python", async (t) => {
      const page = await openPage(t, site.browser, `${site.url}problems/two-sum.html`);
      await pythonReady(page);
      const run = (source, on = IDENTITY) => askPython(page, { kind: "grade", mode: "examples", problem: on, source });
      const printedBy = async (code) => (await run(`${code}\n${IDENTITY.solution}`)).cases[0].printed;

      for (const [name, source] of Object.entries(DEEP)) {
        await t.test(`goes ${DEPTH} deep: ${name}`, async () => {
          const report = await run(source);
          assert.equal(report.verdict, "accepted", JSON.stringify(report));
        });
      }

      await t.test(`builds, reverses and frees a list of ${DEPTH} nodes`, async () => {
        assert.equal((await run(REVERSE_RECURSIVELY, REVERSE)).verdict, "accepted");
        assert.equal((await run("def f(head):\n    return head", REVERSE)).verdict, "wrong_answer");
      });

      await t.test("endless recursion is an error that it survives, through C too", async () => {
        const throughC = "class A:\n    def __init__(self, *, n):\n        A(n=n)\ndef f(n):\n    A(n=n)";
        for (const source of ["def f(n):\n    return f(n + 1)", throughC]) {
          assert.equal((await run(source)).error?.kind, "RecursionError");
        }
      });

      await t.test("compiles a chain of 200 elifs", async () => {
        const chain = Array.from({ length: 200 }, (_, index) => `    elif n == ${index}: return 0\n`).join("");
        assert.equal((await run(`def f(n):\n    if n < 0: return 0\n${chain}    return n`)).verdict, "accepted");
      });

      await t.test("treats sizes past 32 bits as native Python does", async () => {
        const searches = "print(bisect_left(range(1, 10**15, 2), 10**12), bisect.bisect(range(2**40), 3, key=isqrt))";
        assert.equal(await printedBy(searches), "500000000000 16\n");
        assert.equal((await run("[0] * 10**10")).verdict, "memory_limit");
      });

      await t.test("has a fixed hash seed", async () => {
        assert.equal(await printedBy("print(sys.flags.hash_randomization)"), "0\n");
      });

      await t.test("has an opaque origin, and no storage", async () => {
        assert.equal(await printedBy("import js\nprint(js.origin)"), "null\n");
        const report = await run('import js\njs.indexedDB.open("any")');
        assert.match(report.error.message, /SecurityError/);
      });

      await t.test("cannot reach even its own site", async () => {
        const target = `${site.url}from-python`;
        const report = await run(`import js\nr = js.XMLHttpRequest.new()\nr.open("GET", "${target}", False)\nr.send()`);
        assert.match(report.error.message, /NetworkError/);
        assert.ok(!site.host.requests.includes("from-python"));
        // The refusal is logged as a violation of the sandbox's policy.
        page.problems = page.problems.filter((problem) => !problem.includes(target));
      });

      await t.test("says so when it dies, and runs again", async () => {
        // Hashing a tuple recurses in C with no check of the depth.
        const report = await run(
          "def f(n):\n    t = ()\n    for _ in range(10**6):\n        t = (t,)\n    return hash(t)",
        );
        assert.equal(report.verdict, "runtime_error");
        assert.match(report.message, /^Python itself stopped/);
        assert.equal((await run(IDENTITY.solution)).verdict, "accepted");
      });
    });
  });
}
