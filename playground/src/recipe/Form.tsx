// A control for every key of the core's schema.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import { level } from "../state.ts";
import { Icon } from "../ui/Icon.tsx";
import { change, work } from "../work/history.ts";
import { read, write } from "./document.ts";
import { switchLayout } from "./layouts.ts";
import { Numbers } from "./Numbers.tsx";
import { markOf } from "./Row.tsx";
import { isNumber, keysOf, titleOf, type Schema } from "./schema.ts";
import { inside, type Slot } from "./slot.ts";
import { newItem } from "./starters.ts";
import { child, isTable, keyOf, type Path, type Table } from "./values.ts";
import { Choice, choiceOf, Switch, Words } from "./Words.tsx";

interface GroupProps {
  title: string;
  note?: string;
  slot?: Slot;
  startsOpen?: boolean;
  children: ComponentChildren;
}

function Group({ title, note, slot, startsOpen = false, children }: GroupProps): JSX.Element {
  const isOpen = useSignal(startsOpen);
  return (
    <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary class={slot && markOf(slot)} title={slot?.schema.description}>
        <Icon name="right" /> <span>{title}</span> <small>{note}</small>
      </summary>
      {isOpen.value && children}
    </details>
  );
}

/** The layouts that the keys at a path apply to: that of their region, or else all those of the last level. */
function layoutsAt([table, index]: Path): string[] {
  const { layout, region = [] } = level.value?.recipe ?? {};
  const regions = table === "region" ? region.slice(Number(index), Number(index) + 1) : region;
  return (regions.length > 0 ? regions : [{ layout }]).map((one) => (one.layout ?? layout)?.kind ?? "");
}

function Fields({ slot, entries = keysOf(slot.schema) }: { slot: Slot; entries?: [string, Schema][] }): JSX.Element {
  const layouts = layoutsAt(slot.path);
  const isUsed = (schema: Schema): boolean => layouts.some((layout) => !schema["x-unused-in"]?.includes(layout));
  // A page cannot read the files that a recipe names.
  const matters = ([key, schema]: [string, Schema]): boolean =>
    !["read", "art"].includes(key) && ((key !== "file" && isUsed(schema)) || child(slot.value, key) !== undefined);
  return (
    <>
      {entries.filter(matters).map(([key, schema]) => (
        <Field key={key} slot={inside(slot, key, schema)} />
      ))}
    </>
  );
}

/** `layout = "grid"` is short for a table with only that kind. */
function spelledOut(layout: unknown): unknown {
  return typeof layout === "string" ? { kind: layout } : layout;
}

/** A table whose `kind` decides its other keys. */
function Variant({ slot: written }: { slot: Slot }): JSX.Element {
  const isRegion = written.path[0] === "region";
  // A region with no layout has the recipe's, which its first change then starts from.
  const inherited = isRegion && written.value === undefined ? spelledOut(child(written.recipe, "layout")) : undefined;
  const schema = inherited === undefined ? written.schema : { ...written.schema, default: inherited };
  const slot = { ...written, schema, value: spelledOut(written.value) };
  // A custom layout needs a planner written in Rust, and a graph or a flow plans a whole level.
  const barred = isRegion ? ["custom", "graph", "flow"] : ["custom"];
  const forms = (schema.oneOf ?? []).filter((form) => !barred.includes(form.properties?.kind?.const ?? ""));
  const oneOf = forms.map((form) => ({ const: form.properties?.kind?.const, description: form.description }));
  // Not the last level's kind, which lingers while the recipe fails.
  const kind = { ...inside(slot, "kind", { oneOf }), fallback: child(inherited, "kind") ?? oneOf[0]?.const };
  const chosen = choiceOf(oneOf, kind.value ?? kind.fallback);
  const form = forms.find(({ properties }) => properties?.kind?.const === chosen) ?? {};
  const set = (to: unknown): void => {
    const isSameKind = !isRegion && to === undefined && chosen === kind.fallback;
    if (isSameKind) kind.set(undefined);
    else switchLayout(slot.path, chosen ?? "", to as string | undefined);
  };
  return (
    <>
      <Choice slot={{ ...kind, set }} />
      <Fields slot={slot} entries={keysOf(form).filter(([key]) => key !== "kind")} />
    </>
  );
}

function nameOf(item: unknown): string | undefined {
  const names = ["name", "role", "between", "kind"].map((key) => [child(item, key)].flat().join(" – "));
  return names.find((name) => name !== "");
}

function List({ slot, title }: { slot: Slot; title: string }): JSX.Element {
  const items: unknown[] = Array.isArray(slot.value) ? slot.value : [];
  const added = useSignal(-1);
  const add = (): void => {
    added.value = items.length;
    slot.set([...items, newItem(slot)]);
  };
  return (
    <Group title={title} slot={slot} note={items.map(nameOf).join(", ")}>
      {items.map((item, index) => {
        const entry = inside(slot, index, slot.schema.items ?? {});
        return (
          <Group key={index} title={nameOf(item) ?? `${index + 1}`} slot={entry} startsOpen={index === added.value}>
            <Fields slot={entry} />
            <button class="quiet" aria-label={`Remove ${keyOf(entry.path)}`} onClick={() => entry.set(undefined)}>
              <Icon name="close" /> Remove
            </button>
          </Group>
        );
      })}
      <button class="quiet" aria-label={`Add to ${keyOf(slot.path)}`} onClick={add}>
        <Icon name="plus" /> Add
      </button>
    </Group>
  );
}

function isGroup(schema: Schema): boolean {
  return (schema.properties ?? schema.items?.properties ?? schema.oneOf?.[0]?.properties) !== undefined;
}

function Field({ slot }: { slot: Slot }): JSX.Element {
  const { schema, path } = slot;
  const title = titleOf(String(path.at(-1)));
  if (schema.items?.properties) return <List slot={slot} title={title} />;
  if (isGroup(schema)) {
    return (
      <Group title={title} slot={slot} startsOpen={path.length === 1}>
        {schema.oneOf ? <Variant slot={slot} /> : <Fields slot={slot} />}
      </Group>
    );
  }
  if (isNumber(schema.anyOf?.[0] ?? schema.items ?? schema)) return <Numbers slot={slot} />;
  if (schema.oneOf) return <Choice slot={slot} />;
  return schema.type === "boolean" ? <Switch slot={slot} /> : <Words slot={slot} />;
}

export function Form({ schema }: { schema: Schema }): JSX.Element {
  const { text } = work.value;
  const value = useMemo(() => read(text), [text]);
  if (!isTable(value)) return <p class="empty">The form cannot read this recipe. Open the TOML tab to edit it.</p>;
  const set = (values: unknown): void => change({ text: write(text, values as Table) });
  const root: Slot = {
    path: [],
    schema,
    recipe: value,
    value,
    holder: undefined,
    fallback: undefined,
    filled: level.value?.recipe,
    set,
  };
  const entries = keysOf(schema);
  return (
    <div class="form">
      <Group title="Map" startsOpen>
        <Fields slot={root} entries={entries.filter(([, inner]) => !isGroup(inner))} />
      </Group>
      <Fields slot={root} entries={entries.filter(([, inner]) => isGroup(inner))} />
    </div>
  );
}
