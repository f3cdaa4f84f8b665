import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

interface TabsProps<T extends string> {
  label: string;
  names: readonly T[];
  chosen: Signal<T>;
}

export function Tabs<T extends string>({ label, names, chosen }: TabsProps<T>): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    chosen.value = names.at((names.indexOf(chosen.value) + step) % names.length) ?? chosen.value;
    document.getElementById(`tab-${chosen.value}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          role="tab"
          aria-selected={name === chosen.value}
          aria-controls={`panel-${name}`}
          tabIndex={name === chosen.value ? 0 : -1}
          onClick={() => (chosen.value = name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** It stays in the page while hidden, and so keeps its scroll or its zoom. */
export function TabPanel(props: { name: string; chosen: string; children: ComponentChildren }): JSX.Element {
  const { name, chosen, children } = props;
  return (
    <div id={`panel-${name}`} class="panel" role="tabpanel" aria-labelledby={`tab-${name}`} hidden={name !== chosen}>
      {children}
    </div>
  );
}
