/** The whole run on many handsets, as a headline, a plot and a table that can be sorted. */

import { overview, type Profile, type Summary } from "../../pkg/workshop.js";
import { find, html, setText } from "../dom";
import { count, describePort } from "../workshop/breakdown";

export interface Row {
  profile: Profile;
  summary: Summary | undefined;
  /** Its summary is of the whole run. */
  isWhole: boolean;
  isPinned: boolean;
}

export interface RowActions {
  pin(profile: Profile, isPinned: boolean): void;
  goToWorst(profile: Profile, summary: Summary): void;
}

/** What each column is sorted by. */
const COLUMNS: ((summary: Summary, profile: Profile) => string | number)[] = [
  (_, { name }) => name,
  (it) => it.peak_ms,
  (it) => it.p95_ms,
  (it) => it.over_budget,
  (it) => it.worst_frame,
  (it) => it.failure?.kind ?? it.largest_cost,
  (it) => it.memory_kb,
  (it) => (fits(it) ? `${it.standing.paint_every} ${it.detail}` : "none"),
];

export class Matrix {
  readonly #actions: RowActions;
  readonly #headings = [...document.querySelectorAll<HTMLTableCellElement>("#matrix thead th")];
  /** They are kept, so that an update never takes a click or the focus from under the user. */
  readonly #lines = new Map<string, Line>();
  #rows: Row[] = [];
  #isFit = false;
  #plot = "";

  constructor(actions: RowActions) {
    this.#actions = actions;
    for (const heading of this.#headings) {
      find("button", heading).addEventListener("click", () => {
        const isDown = heading.ariaSort
          ? heading.ariaSort === "ascending"
          : !heading.matches(".words");
        for (const other of this.#headings) other.ariaSort = null;
        heading.ariaSort = isDown ? "descending" : "ascending";
        this.#arrange();
      });
    }
  }

  /** If it `isFit`, each row has the richest port that fits, or else the last that was tried. */
  show(rows: Row[], isFit: boolean): void {
    this.#rows = rows;
    this.#isFit = isFit;
    const whole = rows.flatMap(({ summary, isWhole }) =>
      isWhole && summary ? summary.standing : [],
    );
    const { headline, plot } = overview(whole, isFit);
    const isDone = whole.length === rows.length;
    setText(
      find("#headline"),
      isDone ? headline : `Costed on ${whole.length} of ${rows.length} phones so far.`,
    );
    setText(find("#port-heading"), isFit ? "Richest fit" : "Port");
    // The names in it are escaped.
    if (plot !== this.#plot) find("#phone-plot").innerHTML = plot;
    this.#plot = plot;
    this.#arrange();
  }

  #arrange(): void {
    const elements = this.#sorted().map((row) => {
      const line = this.#lines.get(row.profile.id) ?? new Line(row, this.#actions);
      this.#lines.set(row.profile.id, line);
      line.show(row, this.#isFit);
      return line.element;
    });
    const body = find("#sweep");
    const isSame =
      elements.length === body.childElementCount &&
      elements.every((it, index) => it === body.children[index]);
    if (!isSame) body.replaceChildren(...elements);
  }

  #sorted(): Row[] {
    const heading = this.#headings.find((it) => it.ariaSort);
    const column = COLUMNS[heading?.cellIndex ?? -1];
    if (!column) return this.#rows;
    const sign = heading?.ariaSort === "descending" ? -1 : 1;
    const key = ({ summary, profile }: Row): string | number =>
      summary ? column(summary, profile) : "";
    return this.#rows.toSorted((a, b) => sign * compare(key(a), key(b)));
  }
}

/** One handset's row of the table. */
class Line {
  readonly element: HTMLTableRowElement;
  readonly #pin = html("input", { type: "checkbox" });
  readonly #name = html("span", {});
  readonly #worst = html("button", { className: "link" });
  readonly #cells = {
    peak: html("td", {}),
    p95: html("td", {}),
    over: html("td", {}),
    worst: html("td", {}, this.#worst),
    largest: html("td", {}),
    memory: html("td", {}),
    port: html("td", {}),
  };
  #row: Row;

  constructor(row: Row, actions: RowActions) {
    this.#row = row;
    this.#pin.onchange = () => actions.pin(this.#row.profile, this.#pin.checked);
    this.#worst.onclick = () =>
      this.#row.summary && actions.goToWorst(this.#row.profile, this.#row.summary);
    const heading = html("th", { scope: "row" }, html("label", {}, this.#pin, this.#name));
    this.element = html("tr", {}, heading, ...Object.values(this.#cells));
    this.element.dataset.profile = row.profile.id;
  }

  show(row: Row, isFit: boolean): void {
    this.#row = row;
    const { profile, summary, isWhole } = row;
    const { peak, p95, over, largest, memory, port } = this.#cells;
    const failure = summary?.failure;
    const hasNoFit = isFit && summary !== undefined && !fits(summary);
    this.element.ariaBusy = String(!isWhole);
    this.#pin.checked = row.isPinned;
    this.#worst.disabled = !isWhole;
    this.#worst.title = `Go to it, on ${profile.name}`;
    setText(this.#name, profile.is_too_small ? `${profile.name} (tiny screen)` : profile.name);
    setText(this.#worst, String(summary?.worst_frame ?? "–"));
    fill(peak, summary?.peak_ms.toFixed(1), Boolean(summary?.over_budget));
    fill(p95, summary?.p95_ms.toFixed(1), false);
    fill(over, summary && String(summary.over_budget), Boolean(summary?.over_budget));
    fill(largest, failure ? `stopped: ${failure.kind}` : summary?.largest_cost, Boolean(failure));
    largest.title = failure?.message ?? "";
    fill(
      memory,
      summary && `${count(summary.memory_kb)} / ${count(profile.heap_kb)}`,
      summary?.standing.fits_heap === false,
    );
    fill(
      port,
      hasNoFit ? "none" : summary && describePort(summary.detail, summary.standing.paint_every),
      hasNoFit,
    );
  }
}

function fill(cell: HTMLElement, text: string | undefined, isWarning: boolean): void {
  setText(cell, text ?? "");
  cell.classList.toggle("warning", isWarning);
}

function fits({ standing }: Summary): boolean {
  return standing.keeps_up && standing.fits_heap;
}

function compare(a: string | number, b: string | number): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return String(a).localeCompare(String(b), "en", { numeric: true });
}
