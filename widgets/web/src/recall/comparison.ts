// The reader's code beside the template.

import { h } from "../dom";
import type { ListedLine } from "../editor/api";

function column(title: string, lines: ListedLine[], others: ListedLine[]): HTMLElement {
  const shapes = new Set(others.map((line) => line.shape));
  const row = ({ nodes, shape }: ListedLine) =>
    h("span", { class: "comparison-line", "data-unmatched": shape !== "" && !shapes.has(shape) }, nodes, "\n");
  return h(
    "div",
    null,
    h("h3", { class: "eyebrow" }, title),
    h("pre", { class: "code", tabindex: 0 }, h("code", null, lines.map(row))),
  );
}

export function comparison(own: ListedLine[], template: ListedLine[]): HTMLElement {
  if (own.every((line) => line.shape === "")) {
    return h("div", { class: "comparison" }, column("The template", template, template));
  }
  return h(
    "div",
    { class: "desk-stack" },
    h("div", { class: "comparison" }, column("Yours", own, template), column("The template", template, own)),
    h(
      "p",
      { class: "muted" },
      "A line with a bar has no look-alike on the other side, names aside. Different is not wrong: only behaviour is graded.",
    ),
  );
}
