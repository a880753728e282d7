/**
 * The page's own address, and links to any page.
 *
 * A link that a page makes begins with `check`: how many parameters follow, and a hash of them and
 * of all after the `#`. So one that has been cut is known, while a site may add parameters of its own.
 */

const CHECK = "check";

/** The address was such a link, and has been cleared so that no part of it is followed. */
export const isLinkDamaged = clearIfDamaged();

// A link that differs only after the `#` does not load the page by itself.
window.addEventListener("hashchange", () => {
  window.dispatchEvent(new Event("followlink"));
  location.reload();
});

/** `attachments` go after the `#`, which no server sees or limits. */
export function linkTo(
  page: string,
  parameters: Record<string, string>,
  attachments: Record<string, string>,
): URL {
  const link = new URL(page, location.href);
  link.hash = String(new URLSearchParams(attachments));
  const check = checkOf(Object.entries(parameters), link.hash);
  link.search = String(new URLSearchParams({ [CHECK]: check, ...parameters }));
  return link;
}

export function attached(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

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

/** Likewise for what is after the `#`. With no `text`, it is dropped. */
export function setAttached(name: string, text?: string): void {
  editAddress((_, attachments) => (text ? attachments.set(name, text) : attachments.delete(name)));
}

/** Whether this is a reload or a restored tab, rather than a link being followed. */
export function isReturning(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

function editAddress(edit: (query: URLSearchParams, attachments: URLSearchParams) => void): void {
  const address = new URL(location.href);
  const query = new URLSearchParams(address.search);
  const attachments = new URLSearchParams(address.hash.slice(1));
  const before = `${query}#${attachments}`;
  edit(query, attachments);
  if (`${query}#${attachments}` === before) return;
  query.delete(CHECK);
  address.search = String(query);
  address.hash = String(attachments);
  history.replaceState(null, "", address);
}

function clearIfDamaged(): boolean {
  const parameters = [...new URLSearchParams(location.search)];
  const place = parameters.findIndex(([name]) => name === CHECK);
  const check = parameters[place]?.[1];
  if (check === undefined) return false;
  const covered = parameters.slice(place + 1).slice(0, Number.parseInt(check, 10));
  if (check === checkOf(covered, location.hash)) return false;
  history.replaceState(null, "", location.pathname);
  return true;
}

/** The hash is 32-bit FNV-1a. */
function checkOf(parameters: [string, string][], fragment: string): string {
  let hash = 0x811c9dc5;
  for (const character of new URLSearchParams(parameters) + fragment) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return `${parameters.length}-${(hash >>> 0).toString(16)}`;
}
