import { effect, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { KindEntry } from "../engine/protocol";
import type { Workbench } from "../model/workbench";
import { MEGABYTES, megabytes, SECONDS, seconds } from "../store/preferences";
import { sentence } from "../words";
import { Editor } from "./editor";
import { Button } from "./parts";

/** Keeps an editor and the workbench in step, for the life of the page. */
function connect(parent: Element, bench: Workbench): Editor {
  const { library, reading } = bench;
  const editor = new Editor(parent, {
    onEdit: (text) => library.change({ text }),
    onCaret: (caret) => {
      const read = reading.answer.value;
      if (!read || read.problems.some(({ fatal }) => fatal)) return;
      const level = read.levels.findLastIndex(({ line }) => line !== null && line <= caret) + 1;
      if (level > 0 && level !== bench.level.value) library.change({ level });
    },
  });
  library.openings.subscribe(() => {
    editor.load(library.text.value);
    editor.mark(reading.answer.value?.problems ?? []);
  });
  library.text.subscribe((text) => editor.update(text));
  reading.answer.subscribe((read) => read && editor.mark(read.problems));

  let revealed = "";
  effect(() => {
    const line = reading.answer.value?.levels[bench.level.value - 1]?.line;
    if (!line || bench.visit.value === revealed) return;
    revealed = bench.visit.value;
    // A first level is best seen with what stands above it, if that is short.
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

export function TextPane({ bench, kinds }: { bench: Workbench; kinds: KindEntry[] }): JSX.Element {
  const { library } = bench;
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  useLayoutEffect(() => {
    if (holder.current) editor.current = connect(holder.current, bench);
  }, []);
  const { answer, error } = bench.reading.latest.value ?? {};
  const { name, kind } = library.work.value;

  return (
    <section class="text-pane" aria-label="Text">
      <div class="bar">
        <input
          class="name"
          aria-label="File name"
          value={name}
          spellcheck={false}
          onInput={(event) => library.change({ name: event.currentTarget.value })}
        />
        <select
          aria-label="Kind"
          value={kind}
          onChange={(event) => library.change({ kind: event.currentTarget.value })}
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
          <li class={problem.fatal ? "fatal" : ""}>
            <Button look="link" onClick={() => editor.current?.goTo(problem)}>
              Line {problem.line}
            </Button>{" "}
            {problem.message}
          </li>
        ))}
      </ul>
      <footer>
        {library.shelf.isSaved(library.draft.value) ? (
          <span>Kept in this browser</span>
        ) : (
          <span class="refusal" role="alert">
            This browser will not keep it: download it from Share
          </span>
        )}
        <Limit label="Time" unit="s" choices={SECONDS} choice={seconds} />
        <Limit label="Memory" unit="MB" choices={MEGABYTES} choice={megabytes} />
      </footer>
    </section>
  );
}
