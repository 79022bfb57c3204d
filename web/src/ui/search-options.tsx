import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Workbench } from "../model/workbench";
import { Checkbox } from "./parts";

function TextOption(props: {
  label: string;
  placeholder: string;
  text: Signal<string>;
  isInvalid?: boolean;
}): JSX.Element {
  const { label, placeholder, text, isInvalid = false } = props;
  return (
    <label>
      {label}
      <input
        value={text.value}
        placeholder={placeholder}
        aria-invalid={isInvalid}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
    </label>
  );
}

export function SearchOptions({ bench }: { bench: Workbench }): JSX.Element | null {
  if (!bench.hasMoves.value) return null;
  const isInvalid = !bench.avoidedRules.value;
  return (
    <div class="search-options" role="group" aria-label="Search options">
      <Checkbox label="Any solution" isChecked={bench.takesAny} />
      {bench.countsPushes.value && (
        <Checkbox label="Fewest pushes" isChecked={bench.wantsFewestPushes} />
      )}
      {bench.isScripted.value && (
        <>
          <TextOption label="Seed" placeholder="0" text={bench.seed} />
          <TextOption
            label="Avoid rule on line"
            placeholder="none"
            text={bench.avoidedLines}
            isInvalid={isInvalid}
          />
        </>
      )}
      {isInvalid && (
        <p class="refusal" role="alert">
          No rule is avoided: expected line numbers, with spaces between them.
        </p>
      )}
    </div>
  );
}
