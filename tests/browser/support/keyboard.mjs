// Uses a page with key presses alone, and checks the focus after each.

import assert from "node:assert/strict";
import { settled } from "./audit.mjs";
import { chord } from "./practice.mjs";

/** More Tab stops than any page has. */
const MOST_STOPS = 200;

/** The name of what has the focus. Fails if the focus is lost, has no ring, or is off the screen. */
export async function focused(page) {
  const { name, ...found } = await page.evaluate(() => {
    const element = document.activeElement;
    const ringed = element.closest(".editor") ?? element;
    const { top, bottom } = ringed.getBoundingClientRect();
    return {
      name: (element.ariaLabel ?? element.textContent).trim().slice(0, 60),
      lost: element === document.body,
      ring: getComputedStyle(ringed).outlineStyle !== "none",
      seen: bottom > 0 && top < innerHeight,
    };
  });
  assert.deepEqual({ name, ...found }, { name, lost: false, ring: true, seen: true });
  return name;
}

/** Presses Tab, or Shift+Tab, until the focus is on something whose name starts with `name`. */
export async function tabTo(page, name, { back = false } = {}) {
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await page.$(".cm-content:focus")) await page.keyboard.press("Escape");
    await chord(page, ...(back ? ["Shift"] : []), "Tab");
    if ((await focused(page)).startsWith(name)) return;
  }
  assert.fail(`Tab never reached ${name}`);
}

export async function activate(page, name, options) {
  await tabTo(page, name, options);
  await page.keyboard.press("Enter");
}

export async function follow(page, name, options) {
  await tabTo(page, name, options);
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  await settled(page);
}

/** Goes to the editor, and puts `code` in place of what it holds. */
export async function write(page, code, options) {
  await tabTo(page, "Your Python code", options);
  await chord(page, process.platform === "darwin" ? "Meta" : "Control", "a");
  await page.keyboard.sendCharacter(code);
  await page.waitForFunction(
    (start) => document.querySelector(".cm-content").textContent.includes(start),
    {},
    code.split("\n")[0],
  );
}

/** Waits until a screen reader is told `text`, then checks the focus. */
export async function announced(page, text) {
  const told = (text) =>
    [...document.querySelectorAll('[role="status"]')].some((it) => it.textContent.startsWith(text));
  await page.waitForFunction(told, { polling: 50 }, text);
  await focused(page);
}
