import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const ICONS = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  north: "M12 19V5M6 11l6-6 6 6",
  east: "M5 12h14M13 6l6 6-6 6",
  south: "M12 5v14M6 13l6 6 6-6",
  west: "M19 12H5M11 6l-6 6 6 6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  close: "M6 6l12 12M18 6L6 18",
  theme: "M12 4a8 8 0 100 16 8 8 0 000-16v16M12 8h6M12 12h8M12 16h6",
} as const;

export function IconButton(props: {
  icon: keyof typeof ICONS;
  label: string;
  look?: string;
  disabled?: boolean;
  onClick: () => void;
}): JSX.Element {
  const { icon, label, look = "", disabled = false, onClick } = props;
  return (
    <button
      type="button"
      class={`icon ${look}`}
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

/** It uses `aria-disabled`, because a button that becomes `disabled` loses the keyboard focus. */
export function Button(props: {
  look?: string;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const { look, disabled = false, onClick, children } = props;
  return (
    <button
      type="button"
      class={look}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {children}
    </button>
  );
}

export function Checkbox(props: { label: string; isChecked: Signal<boolean> }): JSX.Element {
  const { label, isChecked } = props;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isChecked.value}
        onChange={(event) => (isChecked.value = event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function TextOption(props: {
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

/** A button that lets the user choose a file from their device. */
export function FileButton(props: {
  look?: string;
  onPick: (file: File) => void;
  children: ComponentChildren;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={props.look} onClick={() => picker.current?.click()}>
        {props.children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) props.onPick(file);
          input.value = "";
        }}
      />
    </>
  );
}

/** Keeps its height while it waits for an answer, so that the board beside it does not jump. */
export function StableHeight(props: {
  isWaiting: boolean;
  /** It then may not grow either. */
  isFrozen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const height = (): string => `${box.current?.getBoundingClientRect().height ?? 0}px`;
  const style = props.isFrozen
    ? { height: height(), overflow: "hidden" }
    : { minHeight: props.isWaiting ? height() : 0 };
  return (
    <div ref={box} class="stable-height" style={style}>
      {props.children}
    </div>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" look="quiet" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
