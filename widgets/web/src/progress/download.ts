import { button } from "../dom";
import { page } from "../loader";
import { saveFile } from "../save-file";
import type { Progress } from "./api";
import { today } from "./days";

export function exportButton(progress: Progress, style = ""): HTMLElement {
  async function download(): Promise<void> {
    const site = page.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    saveFile(`${[...site, "progress", today()].join("-")}.json`, await progress.exportDocument());
  }
  return button("Export progress", download, style);
}
