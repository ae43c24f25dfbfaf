import { h } from "../dom";
import { page } from "../loader";
import { today } from "../review/days";
import type { Progress } from "./api";

export function exportButton(progress: Progress, className: string): HTMLElement {
  async function download(): Promise<void> {
    const url = URL.createObjectURL(new Blob([await progress.exportDocument()], { type: "application/json" }));
    const site = page.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    h("a", { href: url, download: `${[...site, "progress", today()].join("-")}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }
  return h("button", { type: "button", class: className, onclick: download }, "Export progress");
}
