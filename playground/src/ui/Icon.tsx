import type { JSX } from "preact";

const PATHS = {
  left: "M10 3 5 8l5 5",
  right: "m6 3 5 5-5 5",
  up: "m3 10 5-5 5 5",
  down: "m3 6 5 5 5-5",
  "up left": "M5 12V5h7",
  "up right": "M4 5h7v7",
  "down left": "M5 4v7h7",
  "down right": "M4 11h7V4",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "m4 4 8 8m0-8-8 8",
  fit: "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4",
  dice: "M4 2h8q2 0 2 2v8q0 2-2 2H4q-2 0-2-2V4q0-2 2-2m1.2 3.2h.1M8 8h.1m2.6 2.8h.1",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M2 11v3h12v-3",
  open: "M2 13V3h4l1.5 2H13v2M2 13l2-6h11l-2 6z",
  link: "m6 10 4-4M7 4l1-1a3.5 3.5 0 0 1 5 5l-1 1M4 7 3 8a3.5 3.5 0 0 0 5 5l1-1",
  reset: "M3 3v4h4M3.2 7a5 5 0 1 1 .8 4",
  undo: "m5 3-3 3 3 3M2 6h8a3.5 3.5 0 0 1 0 7H7",
  redo: "m11 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3",
  clock: "M8 2a6 6 0 1 0 .01 0M8 5v3l2 2",
  layers: "M8 2 2 5.5 8 9l6-3.5zM2 10l6 3.5 6-3.5",
  range: "M2 8h12M5 5 2 8l3 3m6-6 3 3-3 3",
  play: "M4 2.5v11L13 8z",
  key: "M7.5 8.5 14 2m-2 2 2 2M5 8a3 3 0 1 0 .01 0",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  onClick: () => void;
  isPressed?: boolean;
  disabled?: boolean;
}

export function IconButton({ icon, label, onClick, isPressed, disabled }: IconButtonProps): JSX.Element {
  return (
    <button class="square" title={label} aria-label={label} aria-pressed={isPressed} {...{ onClick, disabled }}>
      <Icon name={icon} />
    </button>
  );
}
