/** The page's own address. */

/** So that a reload or a copied address opens the same thing. */
export function keepInAddress(parameters: Record<string, string>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}
