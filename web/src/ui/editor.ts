import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Problem } from "../engine/protocol";
import { markingRules, ruleGutter } from "./rule-gutter";

const TOML = StreamLanguage.define(toml);
const language = new Compartment();

const languageFor = (text: string): Extension => (/^\s*\[\[level/m.test(text) ? TOML : []);

interface Listeners {
  onEdit: (text: string) => void;
  /** The user has put the caret on a line. */
  onCaret: (line: number) => void;
  onRuleSwitch: (line: number) => void;
}

/** CodeMirror, in terms of whole texts and line numbers. */
export class Editor {
  readonly #view: EditorView;
  readonly #listeners: Listeners;
  #text = "";

  constructor(parent: Element, listeners: Listeners) {
    this.#view = new EditorView({ parent });
    this.#listeners = listeners;
  }

  /** Shows another file, with a new undo history. */
  load(text: string): void {
    this.#text = text;
    const extensions = [
      lintGutter(),
      lineNumbers(),
      ruleGutter(this.#listeners.onRuleSwitch),
      highlightSpecialChars(),
      drawSelection(),
      history(),
      language.of(languageFor(text)),
      syntaxHighlighting(classHighlighter),
      placeholder(
        "Paste a level file, a contest's input, a Sokoban or Vexed pack, or a PuzzleScript game.",
      ),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "The file's text", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged && state.doc.toString() !== this.#text) {
          this.#text = state.doc.toString();
          this.#listeners.onEdit(this.#text);
        }
        if (selectionSet && state.selection.main.empty)
          this.#listeners.onCaret(state.doc.lineAt(state.selection.main.head).number);
      }),
    ];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** Changes only what differs, so that the caret and the scrolling stay. */
  update(text: string): void {
    const old = this.#text;
    if (text === old) return;
    const shorter = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#text = text;
    this.#view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      annotations: isolateHistory.of("full"),
    });
  }

  mark(problems: Problem[]): void {
    const { state } = this.#view;
    const diagnostics = problems.map((problem): Diagnostic => {
      const from = this.#offsetOf(problem);
      const word = /^\S*/.exec(state.sliceDoc(from, state.doc.lineAt(from).to))?.[0] ?? "";
      return {
        from,
        to: from + word.length,
        message: problem.message,
        severity: problem.fatal ? "error" : "warning",
      };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics), {
      effects: language.reconfigure(languageFor(this.#text)),
    });
  }

  markRules(lines: number[], avoided: number[]): void {
    this.#view.dispatch({ effects: markingRules(this.#view.state.doc, lines, avoided) });
  }

  goTo(problem: Problem): void {
    this.#view.dispatch({ selection: { anchor: this.#offsetOf(problem) }, scrollIntoView: true });
    this.#view.focus();
  }

  /** Scrolls only the editor, not the page around it, and not while the user is in it. */
  reveal(line: number): void {
    if (this.#view.hasFocus) return;
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(this.#offsetOf({ line, column: 1 })).top,
      write: (top, view) => view.scrollDOM.scrollTo({ top }),
    });
  }

  /** The engine counts columns in code points. */
  #offsetOf({ line, column }: { line: number; column: number }): number {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    return (
      from +
      Array.from(text)
        .slice(0, column - 1)
        .join("").length
    );
  }
}
