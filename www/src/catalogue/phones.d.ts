/** Made by `catalogue-plugin.ts`. */
declare module "virtual:catalogue" {
  export const phones: import("../../pkg/kunlun.js").Profile[];
}
