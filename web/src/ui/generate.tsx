import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { KindEntry, GenerateRequest, GenerateProgress } from "../engine/protocol";
import type { Workbench } from "../model/workbench";
import { capitalised, counted, duration, reasonOf, sentence } from "../words";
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

function requestIn(form: FormData): GenerateRequest {
  const fields = new Map(
    [...form].flatMap(([name, value]) =>
      typeof value === "string" && value.trim() ? [[name, value.trim()]] : [],
    ),
  );
  return {
    make: fields.get("make") ?? "",
    size: fields.get("size"),
    length: fields.get("length"),
    count: Number(fields.get("count") ?? 1),
    seed: fields.get("seed"),
    unique: fields.has("unique"),
    no_dead_ends: fields.has("no_dead_ends"),
    unsolvable: fields.has("unsolvable"),
    options: Object.fromEntries([...fields].filter(([name]) => name.startsWith("--"))),
  };
}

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
  return (
    <label>
      {label}
      <input
        name={name}
        defaultValue={lastValueOf(name)}
        placeholder={example}
        autocomplete="off"
      />
      <small>{help}</small>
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

function progressInWords(progress: GenerateProgress | undefined): string {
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
  const [progress, setProgress] = useState<GenerateProgress>();
  const [failure, setFailure] = useState("");
  /** The finished levels, which are kept if the user stops. */
  const done = useRef<GenerateProgress>(undefined);

  const deliver = (text: string, shortfall: string): void => {
    if (!form) return;
    const request = requestIn(form);
    rememberForNext(form, request);
    bench.library.open(`${request.make}-seed-${request.seed ?? 0}.toml`, text);
    if (shortfall) bench.library.showError(shortfall);
    onClose();
  };
  /** Returns whether any levels were done. */
  const endEarly = (cause: string): boolean => {
    const { text, done: count = 0, wanted = 0 } = done.current ?? {};
    done.current = undefined;
    if (text) deliver(text, `made ${count} of ${counted(wanted, "level")}: ${cause}`);
    setForm(undefined);
    return Boolean(text);
  };
  const stop = (): void => void endEarly("you stopped it");

  useEffect(() => {
    if (!form) return;
    const controller = new AbortController();
    const onProgress = (reported: GenerateProgress): void => {
      if (reported.text) done.current = reported;
      setProgress(reported);
    };
    setFailure("");
    setProgress(undefined);
    bench.engine
      .ask(
        "generate",
        { ...requestIn(form), ...bench.limits.value },
        { signal: controller.signal, onProgress },
      )
      .then(({ text, shortfall }) => {
        if (text === null) throw new Error(shortfall);
        done.current = undefined;
        deliver(text, shortfall);
      })
      .catch((error: unknown) => {
        if (!controller.signal.aborted && !endEarly(reasonOf(error)))
          setFailure(sentence(reasonOf(error)));
      });
    return () => controller.abort();
  }, [form]);

  return (
    <Dialog
      title="Generate levels"
      onClose={() => {
        stop();
        onClose();
      }}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setForm(new FormData(event.currentTarget));
        }}
      >
        <p class="notes">
          Each level is proved to be as you ask. What you leave empty is chosen to suit.
        </p>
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
            const label = capitalised(option.slice(2).replaceAll("-", " "));
            return value === null ? null : (
              <Field
                key={kind.name + option}
                name={option}
                label={label}
                example={value}
                help={help}
              />
            );
          })}
        </div>
        <Check name="unique" label="Only one shortest solution" />
        <Check name="no_dead_ends" label="The player can never get stuck" />
        <Check name="unsolvable" label="Proved to have no solution" />
        {kind?.order_options?.map(
          ({ name: option, value, help }) =>
            value === null && (
              <Check key={kind.name + option} name={option} label={capitalised(help)} />
            ),
        )}
        {failure && <Banner name="Generation" tone="bad" title="Nothing made" detail={failure} />}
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
