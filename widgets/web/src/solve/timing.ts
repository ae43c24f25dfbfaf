// Holds heavy work back while the page loads, for no longer than the reader would notice.

const SETTLE_MILLISECONDS = 2500;
const SIGNS_OF_LIFE = ["pointermove", "pointerdown", "keydown", "scroll"];

/** The reader has moved, or the page has had time to finish loading. */
export const settled = new Promise<unknown>((resolve) => {
  for (const type of SIGNS_OF_LIFE) addEventListener(type, resolve, { once: true, passive: true, capture: true });
  setTimeout(resolve, SETTLE_MILLISECONDS);
});

/** On a phone the editor starts below the statement, so it need not compete with it. */
export function seenOrSettled(element: Element): Promise<unknown> {
  return element.getBoundingClientRect().top < innerHeight ? Promise.resolve() : settled;
}
