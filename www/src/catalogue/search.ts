/** The dialog that finds a phone by its maker, model, size or CLDC. */

import { phones } from "virtual:catalogue";
import type { Profile } from "../../pkg/kunlun.js";
import { find, html, setText } from "../dom";
import { describeHeap } from "../handset/specs";
import { say } from "../text/say";

export { phones };

const byName = phones.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

/** Those that have every word. */
export function matching(typed: string): Profile[] {
  const tidy = typed.toLowerCase().replace(/(\d)\s*[x×*]\s*(\d)/g, "$1x$2");
  const words = tidy.replace("cldc", " ").match(/[^\s,-]+/g) ?? [];
  return byName.filter(({ id, width, height, cldc }) => {
    const text = `${id.replaceAll("-", "")} ${width}x${height} ${cldc}`;
    return words.every((word) => text.includes(word));
  });
}

export function offer(onPick: (phone: Profile) => void): void {
  const field = find<HTMLInputElement>("#phone-search");
  const pick = (phone: Profile): void => {
    find<HTMLDialogElement>("#catalogue").close();
    onPick(phone);
  };
  const list = (): void => {
    const found = matching(field.value);
    setText(find("#phone-count"), say("phonesFound", found.length, phones.length));
    find("#phones").replaceChildren(...found.map((it) => row(it, () => pick(it))));
    find("#phones").scrollTop = 0;
  };
  field.oninput = list;
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    // Or the button that opened the dialog would take the same press.
    event.preventDefault();
    find("#phones").querySelector("button")?.click();
  };
  list();
}

function row(phone: Profile, onclick: () => void): HTMLElement {
  const { name, width, height, cldc, heap_kb, is_too_small } = phone;
  const specs = [`${width} × ${height}`, `CLDC ${cldc}`, describeHeap(heap_kb)];
  const flag = html("small", { className: "warning" }, is_too_small ? say("tinyScreen") : "");
  return html(
    "button",
    { onclick },
    html("span", {}, name, " ", flag),
    html("small", {}, specs.join(" · ")),
  );
}
