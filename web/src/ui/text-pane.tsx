import { effect, useSignal, type Signal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { KindEntry } from "../engine/protocol";
import type { Workbench } from "../model/workbench";
import { MEGABYTES, megabytes, SECONDS, seconds } from "../store/preferences";
import { sentence } from "../words";
import { Editor } from "./editor";
import { Button } from "./parts";
import { SearchOptions } from "./search-options";
import { ProblemItem } from "./warnings";

/** Keeps an editor and the workbench in step, for the life of the page. */
function connect(parent: Element, bench: Workbench, caretLine: Signal<number>): Editor {
  const { library, file, reading } = bench;
  const editor = new Editor(parent, {
    onEdit: (text) => file.edit(text),
    onRuleSwitch: (line) => {
      if (reading.answer.value?.rule_lines.includes(line)) bench.toggleAvoidedRule(line);
    },
    onCaret: (caret) => {
      caretLine.value = caret;
      const read = reading.answer.value;
      if (!read || read.problems.some(({ fatal }) => fatal)) return;
      const level = read.levels.findLastIndex(({ line }) => line !== null && line <= caret) + 1;
      if (level > 0 && level !== bench.level.value) file.change({ level });
    },
  });
  const markRules = (lines: number[]): void =>
    editor.markRules(lines, bench.avoidedRules.value ?? []);
  library.openings.subscribe(() => {
    caretLine.value = 0;
    editor.load(file.text.value);
    editor.mark(reading.answer.value?.problems ?? []);
    markRules(reading.answer.value?.rule_lines ?? []);
  });
  file.text.subscribe((text) => editor.update(text));
  reading.answer.subscribe((read) => read && editor.mark(read.problems));

  effect(() => {
    const read = reading.answer.value;
    if (read) markRules(read.rule_lines);
  });

  let revealed = "";
  effect(() => {
    const line = reading.answer.value?.levels[bench.level.value - 1]?.line;
    if (!line || bench.visit.value === revealed) return;
    revealed = bench.visit.value;
    // The first level is shown with the file's header, if that is short.
    editor.reveal(line < 20 && bench.level.value === 1 ? 1 : line);
  });
  return editor;
}

function Limit<T extends number>({
  label,
  unit,
  choices,
  choice,
}: {
  label: string;
  unit: string;
  choices: readonly T[];
  choice: Signal<T>;
}): JSX.Element {
  return (
    <label>
      {label}
      <select
        value={choice.value}
        onChange={(event) =>
          (choice.value = choices[event.currentTarget.selectedIndex] ?? choice.value)
        }
      >
        {choices.map((each) => (
          <option value={each}>
            {each} {unit}
          </option>
        ))}
      </select>
    </label>
  );
}

function SaveStatus({ bench: { library, file } }: { bench: Workbench }): JSX.Element {
  if (file.isDeleted.value) {
    return (
      <span class="refusal">
        Deleted in another tab.{" "}
        <Button look="link" onClick={() => file.keep()}>
          Keep it
        </Button>
      </span>
    );
  }
  if (library.store.isSaved(file.draft.value)) return <span>Kept in this browser</span>;
  return (
    <span class="refusal" role="alert">
      This browser will not keep it: download it from Share
    </span>
  );
}

export function TextPane({
  bench,
  kinds,
  editor,
}: {
  bench: Workbench;
  kinds: KindEntry[];
  /** Receives the editor once it is created. */
  editor: RefObject<Editor | null>;
}): JSX.Element {
  const { file, reading } = bench;
  const caretLine = useSignal(0);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (holder.current) editor.current = connect(holder.current, bench, caretLine);
  }, []);
  const { answer, error } = (reading.isSlow.value ? undefined : reading.latest.value) ?? {};
  const { name, kind } = file.work.value;

  return (
    <section class="text-pane" aria-label="Text">
      <div class="bar">
        <input
          class="name"
          aria-label="File name"
          value={name}
          spellcheck={false}
          onInput={(event) => file.change({ name: event.currentTarget.value })}
        />
        <select
          aria-label="Kind"
          value={kind}
          onChange={(event) => file.change({ kind: event.currentTarget.value })}
        >
          <option value="">
            {answer?.kind && !kind ? `${answer.kind} (detected)` : "Detect the kind"}
          </option>
          {kinds.map((each) => (
            <option value={each.name}>{each.name}</option>
          ))}
        </select>
      </div>
      <div ref={holder} class="editor" />
      <ul class="problems" aria-label="Problems">
        {error && <li class="fatal">{sentence(error)}</li>}
        {answer?.problems.map((problem) => (
          <ProblemItem problem={problem} onShow={() => editor.current?.goTo(problem)} />
        ))}
      </ul>
      {answer?.rule_lines.includes(caretLine.value) && (
        <Button onClick={() => bench.toggleAvoidedRule(caretLine.value)}>
          {bench.avoidedRules.value?.includes(caretLine.value) ? "With" : "Without"} this rule
        </Button>
      )}
      <SearchOptions bench={bench} />
      <footer>
        <SaveStatus bench={bench} />
        <Limit label="Time" unit="s" choices={SECONDS} choice={seconds} />
        <Limit label="Memory" unit="MB" choices={MEGABYTES} choice={megabytes} />
      </footer>
    </section>
  );
}
