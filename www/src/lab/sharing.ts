/** Drafts into the Lab and out of it, as files and as links. */

import { fileKind, type Listing, readPack, writePack } from "../../pkg/workshop.js";
import { find } from "../dom";
import { reason, refusal } from "../fault";
import { type BroughtFile, download, onFileChosen, onFileDropped, readFile } from "../files";
import { clearNotice, showNotice } from "../notices";
import { linkToPack } from "../packs";
import { copy, query, shareLink, textAttachment } from "../workshop/link";
import { isOwn } from "../workshop/stored-handsets";
import { isBulletML } from "./editor";
import type { Library } from "./library";
import type { Settings } from "./settings";
import type { Source } from "./source";
import { asOneStage, STAGES_ENDING, textOf } from "./stage-draft";

/** The readers' own limit, which also keeps a wrong file out of the editor and of storage. */
const LONGEST_TEXT = 1 << 20;

export function connectSharing(library: Library, source: Source, settings: Settings): void {
  async function open(first: File, all: File[]): Promise<void> {
    try {
      const files = await Promise.all(all.map((it) => readFile(it, fileKind)));
      library.add(...draftOf(files));
      clearNotice("file");
    } catch (error) {
      showNotice(refusal(first, error), "file");
    }
  }

  onFileChosen(find("#file"), open);
  onFileDropped(open);
  find("#save-pattern").addEventListener("click", () => {
    const { files, text } = source;
    const ending = files ? STAGES_ENDING : isBulletML(text) ? ".xml" : ".toml";
    download(library.name.replace(/(\.\w+)?$/, ending), files ? writePack(files) : text);
  });
  find("#copy-link").addEventListener("click", async () => {
    const { profile, parameters } = settings;
    if (source.files) {
      const isCopied = await copy(linkToPack("index.html", writePack(source.files)));
      const advice = isCopied ? "A link that plays it is copied." : "Copy the address of Play it.";
      showNotice(advice, "link");
    } else {
      const handset = profile && isOwn(profile.id) ? profile.text : undefined;
      shareLink({ name: library.name, ...parameters }, { pattern: source.text, handset });
    }
  });
}

/** Opens the pattern of the page's link, or else whatever was open last. */
export function openFirst(library: Library): void {
  try {
    const shared = textAttachment("pattern");
    if (shared) {
      library.add(query.get("name") || "shared", shared);
      return;
    }
  } catch (error) {
    showNotice(`This link is damaged, and may have been cut short: ${reason(error)}`);
  }
  library.open();
}

/** Only stages that have no fault can be played elsewhere. */
export function offerLinks(files: Listing | undefined): void {
  const pack = files && writePack(files);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-page]")) {
    if (pack) link.href = linkToPack(link.dataset.page ?? "", pack).href;
    else link.removeAttribute("href");
  }
}

/** Its name and its text. Files that come together are those of one stage. */
function draftOf(files: BroughtFile[]): [string, string] {
  const [first] = files;
  if (first?.kind === "pack")
    return [first.name.replace(/(\.\w+)?$/, STAGES_ENDING), textOf(readPack(first.bytes))];
  if (files.some(({ text }) => text.length > LONGEST_TEXT)) {
    throw new Error("it is larger than the limit of 1 MB");
  }
  if (first && files.length === 1) {
    if (first.kind !== "pattern" && first.kind !== "unclear") throw new Error(first.elsewhere);
    return [first.name, first.text];
  }
  if (!files.some(({ name }) => name.toLowerCase() === "stage.toml")) {
    throw new Error("several files are opened as one stage, and these have no stage.toml");
  }
  const texts = files.filter(({ name }) => /\.(toml|xml)(\.txt)?$/i.test(name));
  const listing: Listing = texts.map(({ name, text }) => [name, text]);
  return [`stage${STAGES_ENDING}`, textOf(asOneStage("stage", listing))];
}
