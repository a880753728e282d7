/** The lines under the editor: each fault and warning, or that there are none. */

import type { Finding } from "../../pkg/workshop.js";
import { find, html } from "../dom";
import type { Source } from "./source";

/** `findings` has its faults first. */
export function showStatus(source: Source, findings: Finding[], whenSound: string): void {
  function entry(finding: Finding): HTMLElement {
    const { is_fault, file, line, column, cause } = finding;
    const place = [
      file && source.labelOf(file),
      line && `${file ? "line" : "Line"} ${line}, column ${column}`,
    ];
    const words = [is_fault ? "" : "Warning", place.filter(Boolean).join(", "), cause];
    const onclick = (): void => source.goTo(finding);
    return html("button", { className: "link", onclick }, words.filter(Boolean).join(": "));
  }

  const fault = findings.find((it) => it.is_fault);
  const status = find("#status");
  status.replaceChildren(fault ? entry(fault) : whenSound);
  status.className = fault ? "fault" : "note";
  status.ariaBusy = "false";
  const others = findings.filter((it) => it !== fault);
  const item = (it: Finding): HTMLElement =>
    html("li", { className: it.is_fault ? "fault" : "" }, entry(it));
  find("#findings").replaceChildren(...others.map(item));
  source.mark(findings);
}
