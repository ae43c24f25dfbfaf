// A course of tiny lessons that depend on one another, for tests of progress.

const fence = (role, code) => `\`\`\`${role}\n${code}\n\`\`\`\n`;
const front = (fields) =>
  `+++\n${Object.entries(fields)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join("")}+++\n`;
const method = (body) => `class Solution:\n    def total(self, nums: List[int]) -> int:\n        ${body}`;

const SOLUTION = method("return sum(nums)");

function problemPage(fields) {
  return [
    front({ type: "problem", no_slow: "Every way is linear.", ...fields }),
    "Add up `nums`.\n\n## Examples\n",
    fence("text example", "input: nums = [1, 2]\noutput: 3"),
    "## Constraints\n\n- `1 <= len(nums) <= 9`\n",
    fence("python constraints", "def valid(nums):\n    assert 1 <= len(nums) <= 9"),
    "## Starter\n",
    fence("python starter", method("pass")),
    "## Hints\n\n1. Keep a total.\n\n## Solution\n\nAdd.\n",
    fence("python solution", SOLUTION),
    "## Plain approach\n\nAdd backwards.\n",
    fence("python oracle", method("return sum(reversed(nums))")),
    "## Mistakes\n\n### The first only\n\nIt stops early.\n",
    fence("python mistake", method("return nums[0]")),
    "### The last only\n\nIt forgets the rest.\n",
    fence("python mistake", method("return nums[-1]")),
    "## Tests\n",
    fence(
      "python tests",
      "def edges():\n    yield [0]\n\ndef small(rng):\n    return rng.ints(3, 1, 9)\n\ndef large(rng):\n    yield [7] * 9",
    ),
  ].join("\n");
}

function lessonPage(fields) {
  return [
    front({ type: "lesson", ...fields }),
    "## The problem\n\nAdd up a list.\n\n## Template\n",
    fence(
      "python template",
      "def total(nums):\n    # 1. Add each.\n    t = 0\n    for i, x in enumerate(nums):\n        t += x  # @add\n    return t",
    ),
    "## Invariant\n\nThe total covers the items passed.\n\nEach is added once.\n",
    fence("python invariant at=add", "assert t == sum(nums[: i + 1])"),
    "## Deep dive\n\n### Cost\n\nLinear.\n\n## Common questions\n\n### Why?\n\nIt is short.\n",
  ].join("\n");
}

const PATTERNS = [
  { id: "basics", title: "Basics" },
  { id: "walks", title: "Walks" },
];

// Running comes before its prerequisite Folding, so that the outline's order alone would give wrong advice.
const LESSONS = [
  { id: "adding", title: "Adding", pattern: "basics", solve: "till" },
  { id: "running", title: "Running", pattern: "walks", solve: "laps", prerequisites: ["adding", "folding"] },
  { id: "folding", title: "Folding", pattern: "walks", prerequisites: ["adding", "someday"] },
];

const PROBLEMS = [
  {
    id: "sum",
    title: "Plain Sum",
    leetcode: 70,
    difficulty: "easy",
    lesson: "adding",
    lists: ["blind75", "neetcode150"],
  },
  { id: "till", title: "Café Till", leetcode: 170, difficulty: "medium", lesson: "adding", lists: ["neetcode150"] },
  { id: "laps", title: "Laps", leetcode: 688, difficulty: "medium", lesson: "running" },
];

/** Options for `useSite` or `buildSite`. */
export function smallCourse(title = "Small Course") {
  const pages = [
    ...PATTERNS.map((it, i) => [`${it.id}/index`, `${front({ type: "pattern", order: i + 1, ...it })}`]),
    ...LESSONS.map((it, i) => [it.id, lessonPage({ problem: "sum", order: i + 1, ...it })]),
    ...PROBLEMS.map((it, i) => [it.id, problemPage({ order: i + 1, ...it })]),
  ];
  const config = [
    `title = "${title}"`,
    '[lists]\nblind75 = "Blind 75"\nneetcode150 = "NeetCode 150"',
    '[[planned]]\nid = "someday"\ntitle = "Someday"\npattern = "basics"\norder = 9',
  ];
  return {
    lessons: [],
    config: config.join("\n"),
    files: Object.fromEntries(pages.map(([name, text]) => [`content/${name}.md`, text])),
  };
}
