import { defaultKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, StateEffect, StateField, type EditorState } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers, WidgetType } from "@codemirror/view";
import type { DecorationSet } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Fault } from "../engine/fault.ts";
import { fault } from "../state.ts";
import { change, work } from "../work/history.ts";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--dim)" },
  { tag: tags.propertyName, color: "#b9c8ff" },
  { tag: tags.string, color: "#9fd9a0" },
  { tag: tags.number, color: "#f5a97f" },
  { tag: tags.atom, color: "var(--accent)" },
]);

/** Marks a change that came from the form, a preset, a file or an undo. */
const fromOutside = Annotation.define<boolean>();
const setProblem = StateEffect.define<DecorationSet>();

class Problem extends WidgetType {
  constructor(readonly message: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: "problem", textContent: this.message });
  }
}

/** The error's message, under the line at fault. */
const problem = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (shown, { effects, changes }) => effects.find((one) => one.is(setProblem))?.value ?? shown.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function showFault(editor: EditorView, error: Fault | undefined): void {
  const { state } = editor;
  if (!error?.location) return editor.dispatch(setDiagnostics(state, []), { effects: setProblem.of(Decoration.none) });
  const from = Math.min(error.location.start, state.doc.length);
  const line = state.doc.lineAt(from);
  const message = error.help === null ? error.reason : `${error.reason}; ${error.help}`;
  const note = Decoration.widget({ widget: new Problem(message), block: true, side: 1 }).range(line.to);
  const underline = { from, to: Math.min(error.location.end, line.to), severity: "error", message } as const;
  editor.dispatch(setDiagnostics(state, [underline]), { effects: setProblem.of(Decoration.set(note)) });
}

/** The one change that turns the editor's text into `text`. A small one keeps the scroll and the cursor. */
function difference(state: EditorState, text: string): { from: number; to: number; insert: string } {
  const old = state.doc.toString();
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

function mount(parent: HTMLElement): () => void {
  const editor = new EditorView({
    parent,
    doc: work.peek().text,
    extensions: [
      [lineNumbers(), highlightActiveLine(), keymap.of(defaultKeymap)],
      [StreamLanguage.define(toml), syntaxHighlighting(colours), problem, EditorView.lineWrapping],
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": "Recipe text" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((one) => one.annotation(fromOutside))) {
          queueMicrotask(() => change({ text: state.doc.toString() }));
        }
      }),
    ],
  });
  const stops = [
    effect(() => {
      const changes = difference(editor.state, work.value.text.replaceAll(/\r\n?/g, "\n"));
      if (changes.from === changes.to && !changes.insert) return;
      // After an undo here, the cursor goes to what changed.
      const cursor = editor.hasFocus && {
        selection: { anchor: changes.from + changes.insert.length },
        scrollIntoView: true,
      };
      editor.dispatch({ changes, annotations: fromOutside.of(true), ...cursor });
    }),
    effect(() => showFault(editor, fault.value)),
    () => editor.destroy(),
  ];
  return () => stops.forEach((stop) => stop());
}

export function Editor(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => (parent.current ? mount(parent.current) : undefined), []);
  return <div class="editor" ref={parent} />;
}
