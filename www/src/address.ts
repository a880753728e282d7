/** The page's own address. */

/** So that a reload or a copied address opens the same thing. */
export function keepInAddress(parameters: Record<string, string>): void {
  editAddress((query) => {
    for (const [name, value] of Object.entries(parameters)) query.set(name, value);
  });
}

/** So that a reload does not bring back what has been left behind. */
export function dropFromAddress(...names: string[]): void {
  editAddress((query) => {
    for (const name of names) query.delete(name);
  });
}

/** Whether this is a reload or a restored tab, rather than a link being followed. */
export function isReturning(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

function editAddress(edit: (query: URLSearchParams) => void): void {
  const address = new URL(location.href);
  edit(address.searchParams);
  history.replaceState(null, "", address);
}
