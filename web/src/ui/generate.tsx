import { createContext, type JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { KindEntry, GenerateRequest } from "../engine/protocol";
import { generateInShards, type Making } from "../engine/shards";
import type { Workbench } from "../model/workbench";
import { capitalised, counted, duration, reasonOf } from "../words";
import { complaintIn, labelOf, requestIn, type Complaint } from "./generate-request";
import { Button, Dialog } from "./parts";
import { Banner } from "./verdict";

/** The last form that gave levels, with the next seed, so that one click makes more like them. */
let lastForm = new FormData();

function rememberForNext(form: FormData, { seed = "0" }: GenerateRequest): void {
  lastForm = form;
  if (/^\d+$/.test(seed)) form.set("seed", String(BigInt(seed) + 1n));
}

function lastValueOf(name: string): string | undefined {
  const value = lastForm.get(name);
  return typeof value === "string" ? value : undefined;
}

const ComplaintContext = createContext<Complaint | undefined>(undefined);

function Field({
  name,
  label,
  example,
  help,
}: {
  name: string;
  label: string;
  example: string;
  help: string;
}): JSX.Element {
  const complaint = useContext(ComplaintContext);
  const isWrong = complaint?.field === name;
  return (
    <label>
      {label}
      <input
        name={name}
        defaultValue={lastValueOf(name)}
        placeholder={example}
        autocomplete="off"
        aria-invalid={isWrong}
      />
      {isWrong ? (
        <small class="refusal" role="alert">
          {complaint.text}
        </small>
      ) : (
        <small>{help}</small>
      )}
    </label>
  );
}

function Check({ name, label }: { name: string; label: string }): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" name={name} value="true" defaultChecked={lastForm.has(name)} />
      {label}
    </label>
  );
}

function progressInWords(progress: Making | undefined): string {
  if (!progress) return "";
  return `${progress.done} of ${progress.wanted} made · ${counted(progress.drafts, "draft")} · ${duration(progress.seconds)}`;
}

export function GenerateDialog({
  bench,
  kinds,
  onClose,
}: {
  bench: Workbench;
  kinds: KindEntry[];
  onClose: () => void;
}): JSX.Element {
  const generatable = kinds.filter(({ order_options }) => order_options);
  const [name, setName] = useState(bench.reading.latest.value?.answer?.kind);
  const kind = generatable.find((each) => each.name === name) ?? generatable[0];
  const [form, setForm] = useState<FormData>();
  const [progress, setProgress] = useState<Making>();
  const [failure, setFailure] = useState<Complaint>();
  const stop = (): void => setForm(undefined);

  // The levels that are done are opened even if the user stops, or closes the dialog.
  useEffect(() => {
    if (!form) return;
    const controller = new AbortController();
    const request = requestIn(form);
    setFailure(undefined);
    setProgress(undefined);
    generateInShards(
      bench.engine,
      { ...request, ...bench.limits.value },
      { signal: controller.signal, onProgress: setProgress },
    )
      .then(({ text, done, wanted, cause }) => {
        const shortfall = `made ${done} of ${counted(wanted, "level")}: ${cause}`;
        if (text === null) throw new Error(shortfall);
        rememberForNext(form, request);
        bench.library.open(`${request.make}-seed-${request.seed ?? 0}.toml`, text);
        if (done < wanted) bench.library.showError(shortfall);
        onClose();
      })
      .catch((error: unknown) => {
        if (controller.signal.aborted) return;
        setFailure(complaintIn(reasonOf(error), form));
        stop();
      });
    return () => controller.abort();
  }, [form]);

  return (
    <Dialog title="Generate levels" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setForm(new FormData(event.currentTarget));
        }}
      >
        <p class="notes">
          Each level is proved to be as you ask. What you leave empty is chosen to suit.
        </p>
        <ComplaintContext.Provider value={failure}>
          <div class="fields">
            <label>
              Kind
              <select
                name="make"
                value={kind?.name}
                onChange={(event) => setName(event.currentTarget.value)}
              >
                {generatable.map((each) => (
                  <option value={each.name}>{each.name}</option>
                ))}
              </select>
            </label>
            <Field name="size" label="Size" example="WxH" help="width and height, such as 7x7" />
            <Field name="length" label="Par" example="A..B" help="such as 12, 10..20 or 20.." />
            <Field name="count" label="How many" example="1" help="up to 100" />
            <Field name="seed" label="Seed" example="0" help="another seed gives other levels" />
            {kind?.order_options?.map(({ name: option, value, help }) => {
              return value === null ? null : (
                <Field
                  key={kind.name + option}
                  name={option}
                  label={labelOf(option)}
                  example={value}
                  help={help}
                />
              );
            })}
          </div>
        </ComplaintContext.Provider>
        <Check name="unique" label={labelOf("--unique")} />
        <Check name="no_dead_ends" label={labelOf("--no-dead-ends")} />
        <Check name="unsolvable" label={labelOf("--unsolvable")} />
        {kind?.order_options?.map(
          ({ name: option, value, help }) =>
            value === null && (
              <Check key={kind.name + option} name={option} label={capitalised(help)} />
            ),
        )}
        {failure && !failure.field && (
          <Banner name="Generation" tone="bad" title="Nothing made" detail={failure.text} />
        )}
        {form ? (
          <Banner name="Generation" tone="busy" title="Making…" detail={progressInWords(progress)}>
            <Button onClick={stop}>Stop</Button>
          </Banner>
        ) : (
          <button class="primary">Make</button>
        )}
      </form>
    </Dialog>
  );
}
