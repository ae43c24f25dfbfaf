// Long lines wrap, so that a phone shows all of the code. The rest of a line hangs under its start, to keep blocks clear.

import { Decoration, EditorView } from "@codemirror/view";

const HANG = 2;
/** In columns. Deeper than this, a phone would have no room left for the text. */
const DEEPEST = 22;

const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      const hang = Math.min(text.search(/[^ ]|$/) + HANG, DEEPEST);
      const style = `padding-left: calc(${hang}ch + 6px); text-indent: -${hang}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

export const wrapping = [EditorView.lineWrapping, hangingIndents];
