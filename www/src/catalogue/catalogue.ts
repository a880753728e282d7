/** The catalogue of real phones, which is fetched only when it is wanted. */

import type { Profile } from "../../pkg/kunlun.js";
import { openWith } from "../dialog";
import { find } from "../dom";
import { showNotice } from "../notices";
import { say } from "../text/say";

/** The ids of the user's own handsets start so, and no other's does. */
export const OWN = "own-";

export function connectCatalogue(onPick: (phone: Profile) => void): void {
  const dialog = find<HTMLDialogElement>("#catalogue");
  openWith(find("#show-catalogue"), dialog, async () => {
    const search = await fetchSearch();
    if (search) search.offer(onPick);
    else dialog.close();
  });
}

/** None, with a notice, if they cannot be fetched. */
export async function allPhones(): Promise<Profile[]> {
  return (await fetchSearch())?.phones ?? [];
}

/** Nothing, with a notice, if there is none such. */
export async function findPhone(id: string): Promise<Profile | undefined> {
  const search = id.startsWith(OWN) ? undefined : await fetchSearch();
  const phone = search?.phones.find((it) => it.id === id);
  if (phone || !(search || id.startsWith(OWN))) return phone;
  const [meant, ...others] = search?.matching(id) ?? [];
  const hint = meant && others.length < 5 ? ` ${say("didYouMean", meant.id)}` : "";
  showNotice(say("unknownProfile", id.slice(0, 60)) + hint);
  return undefined;
}

async function fetchSearch(): Promise<typeof import("./search") | undefined> {
  try {
    return await import("./search");
  } catch {
    showNotice(say("noCatalogue"));
    return undefined;
  }
}
