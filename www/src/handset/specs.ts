/** A handset's figures in words. */

export function describeColors(bits: number): string {
  const count = 2 ** bits;
  return count.toLocaleString(
    "en",
    count < 1e6 ? {} : { notation: "compact", maximumFractionDigits: 1 },
  );
}

export function describeHeap(kilobytes: number): string {
  return kilobytes < 1024 ? `${kilobytes} KB` : `${Number((kilobytes / 1024).toFixed(1))} MB`;
}
