// Colours the rows that are in view, as BASIC's own tokeniser divides them.
import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, ViewPlugin } from "@codemirror/view";
import { Host } from "../machine.js";

/** No line of BASIC is nearly this long, so the rest of a longer row is left plain. */
const MOST_COLUMNS = 2000;

/** @param {import("@codemirror/view").EditorView} view */
function coloured({ state, viewport }) {
  /** @type {RangeSetBuilder<Decoration>} */
  const builder = new RangeSetBuilder();
  for (let at = viewport.from; at <= viewport.to; ) {
    const row = state.doc.lineAt(at);
    // The tokeniser counts characters, and the editor counts each half of a surrogate pair.
    const text = row.text.slice(0, MOST_COLUMNS).replace(/[\ud800-\udfff]/g, "?");
    /** @type {[from: number, to: number, part: string][]} */
    const parts = JSON.parse(Host.parts(text));
    for (const [from, to, part] of parts) {
      if (part !== "Other") builder.add(row.from + from, row.from + to, Decoration.mark({ class: `part-${part}` }));
    }
    at = row.to + 1;
  }
  return builder.finish();
}

export const colours = ViewPlugin.define(
  (view) => ({
    decorations: coloured(view),
    update(update) {
      if (update.docChanged || update.viewportChanged) this.decorations = coloured(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
