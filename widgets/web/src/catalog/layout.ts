// Lays the patterns out in rows, each below those that it builds on.

import type { Course } from "./course";

/** As many as fit across a phone. */
const PER_ROW = 3;
/** The width of a thread that passes through a row, where a pattern's is 1. */
const LANE = 0.08;
const SWEEPS = 2;

export interface Point {
  /** From 0 to 1. */
  x: number;
  row: number;
}

export interface Layout {
  rows: number;
  /** A pattern's share of the width. */
  width: number;
  places: Map<string, Point>;
  threads: { from: string; to: string; points: Point[] }[];
}

interface Slot extends Point {
  width: number;
  above: Slot[];
}

/** The earlier patterns that each one draws on, less those implied by another. Looking only back rules out cycles. */
export function patternParents(course: Course): Map<string, string[]> {
  const ancestors = new Map<string, Set<string>>();
  const parents = new Map<string, string[]>();
  for (const { id } of course.patterns) {
    const needed = course.lessons.filter(({ pattern }) => pattern === id).flatMap((lesson) => lesson.prerequisites);
    const direct = course.patterns
      .filter((other) => ancestors.has(other.id) && other.lessons.some((lesson) => needed.includes(lesson)))
      .map((other) => other.id);
    const implied = direct.flatMap((parent) => [...(ancestors.get(parent) ?? [])]);
    ancestors.set(id, new Set([...direct, ...implied]));
    parents.set(
      id,
      direct.filter((parent) => !implied.includes(parent)),
    );
  }
  return parents;
}

export function layOut(parents: Map<string, string[]>): Layout {
  const rows: Slot[][] = [];
  const places = new Map<string, Slot>();
  const threads: Layout["threads"] = [];
  /** A pattern's threads share one lane on their way down. */
  const lanes = new Map<string, Slot>();

  function add(row: number, width: number, above: Slot[]): Slot {
    const slot = { x: 0.5, row, width, above };
    rows[row] ??= [];
    rows[row].push(slot);
    return slot;
  }

  for (const [to, sources] of parents) {
    const starts = sources.map((from) => places.get(from) as Slot);
    let row = Math.max(0, ...starts.map((start) => start.row + 1));
    while (rows[row]?.filter(({ width }) => width === 1).length === PER_ROW) row++;
    const end = add(row, 1, []);
    places.set(to, end);
    for (const [i, from] of sources.entries()) {
      let last = starts[i];
      const points = [last];
      while (last.row + 1 < row) {
        const lane = `${last.row + 1} ${from}`;
        last = lanes.get(lane) ?? add(last.row + 1, LANE, [last]);
        lanes.set(lane, last);
        points.push(last);
      }
      end.above.push(last);
      threads.push({ from, to, points: [...points, end] });
    }
  }

  const span = (row: Slot[]) => row.reduce((sum, slot) => sum + slot.width, 0);
  const full = Math.max(PER_ROW, ...rows.map(span));
  const below = (slot: Slot) => (rows[slot.row + 1] ?? []).filter(({ above }) => above.includes(slot));
  // Sweeping down and up lets each row make way for its neighbours, so that few threads cross.
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const row of rows) place(row, full, ({ above }) => above);
    for (const row of rows.toReversed()) place(row, full, below);
  }
  for (const row of rows) place(row, full, (slot) => [...slot.above, ...below(slot)]);
  return { rows: rows.length, width: 1 / full, places, threads };
}

/** Puts each slot as near as it fits to the middle of those that pull on it. */
function place(row: Slot[], full: number, pulls: (slot: Slot) => Slot[]): void {
  const wanted = (slot: Slot) => {
    const others = pulls(slot);
    return others.length ? others.reduce((sum, { x }) => sum + x, 0) / others.length : slot.x;
  };
  // Neighbours that would overlap join into one block, which is centred on what its members want.
  const blocks: { slots: Slot[]; left: number; width: number }[] = [];
  for (const slot of row.toSorted((a, b) => wanted(a) - wanted(b) || a.x - b.x)) {
    let slots = [slot];
    for (;;) {
      const width = slots.reduce((sum, member) => sum + member.width / full, 0);
      const centre = slots.reduce((sum, member) => sum + (wanted(member) * member.width) / full, 0) / width;
      const left = Math.max(0, Math.min(1 - width, centre - width / 2));
      const previous = blocks.at(-1);
      if (!previous || previous.left + previous.width <= left) {
        blocks.push({ slots, left, width });
        break;
      }
      slots = [...previous.slots, ...slots];
      blocks.pop();
    }
  }
  for (let { slots, left } of blocks) {
    for (const slot of slots) {
      slot.x = left + slot.width / full / 2;
      left += slot.width / full;
    }
  }
}
