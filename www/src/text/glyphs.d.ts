/** Made by `glyphs-plugin.ts`. */
declare module "virtual:glyphs" {
  export const characters: string;
  export const rows: number[];
}
