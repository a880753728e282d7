/** What to call a keyboard's key or a gamepad's control. */

const NAMES: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  ShiftLeft: "Shift",
  ShiftRight: "Right Shift",
  NumpadDivide: "Num /",
  "Axis0-": "Stick ←",
  "Axis0+": "Stick →",
  "Axis1-": "Stick ↑",
  "Axis1+": "Stick ↓",
};

/** The standard layout's buttons, in order. */
const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →".split(" ");

/** What is printed on the keys of this keyboard, where the browser will say. */
let printed: ReadonlyMap<string, string> | undefined;

export async function learnKeyboard(): Promise<void> {
  printed = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
}

export function isOnGamepad(control: string): boolean {
  return /^(Button|Axis|Hat)/.test(control);
}

/** Short, and in letters that the handset's font has. */
export function nameOnHandset(control: string): string {
  const name = nameOf(control);
  return (/^[ -~←↑→↓]+$/.test(name) ? name : spell(control)).slice(0, 11);
}

export function nameOf(control: string): string {
  const button = control.match(/^Button(\d+)$/)?.[1];
  if (button) return `Pad ${BUTTONS[Number(button)] ?? button}`;
  const letter = control.startsWith("Digit") ? undefined : printed?.get(control)?.toUpperCase();
  return NAMES[control] ?? letter ?? spell(control);
}

function spell(control: string): string {
  const short = control.replace(/^(Key|Digit)/, "").replace("Numpad", "Num");
  return short.replace(/([a-z])([A-Z\d])/g, "$1 $2");
}
