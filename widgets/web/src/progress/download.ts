import { button, h } from "../dom";
import { page } from "../loader";
import type { Progress } from "./api";
import { today } from "./days";

export function exportButton(progress: Progress, style = ""): HTMLElement {
  async function download(): Promise<void> {
    const url = URL.createObjectURL(new Blob([await progress.exportDocument()], { type: "application/json" }));
    const site = page.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    h("a", { href: url, download: `${[...site, "progress", today()].join("-")}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }
  return button("Export progress", download, style);
}
