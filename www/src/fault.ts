/** What went wrong with a file, and where. */

export interface Fault {
  cause: string;
  /** From 1, and only if the fault has a place. */
  line?: number;
  column?: number;
}

/** The wasm modules throw a text's fault as an `Error` that has a line and a column. */
export function faultOf(thrown: unknown): Fault {
  if (!(thrown instanceof Error)) return { cause: String(thrown) };
  const { message, line, column }: Error & Omit<Fault, "cause"> = thrown;
  return line && column ? { cause: message, line, column } : { cause: message };
}

/** For showing beside the text that it is about. */
export function inWords({ cause, line, column }: Fault): string {
  return line ? `Line ${line}, column ${column}: ${cause}` : cause;
}

/** Whatever was thrown, in words. */
export function reason(thrown: unknown): string {
  return inWords(faultOf(thrown));
}

/** Why `file` was not opened, as `file:line:column: cause` where there is a place. */
export function refusal({ name }: Pick<File, "name">, thrown: unknown): string {
  const { cause, line, column } = faultOf(thrown);
  const place = line ? `${name}:${line}:${column}` : name;
  return `${place}: ${cause}${cause.endsWith("?") ? "" : "."}`;
}
