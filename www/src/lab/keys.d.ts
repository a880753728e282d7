/** `manual-plugin.ts` makes this from the manual's tables. */
declare module "virtual:keys" {
  /** By the last word of a table's name, and then by key. */
  export const keys: Record<string, Record<string, string> | undefined>;
}
