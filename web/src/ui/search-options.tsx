import type { JSX } from "preact";
import type { Workbench } from "../model/workbench";
import { Checkbox, TextOption } from "./parts";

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
