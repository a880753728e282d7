/** Puts the manual in the site, and gives the Lab its tables of keys as `virtual:keys`. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked, type Token, type Tokens } from "marked";
import type { Plugin } from "vite";

const ID = "virtual:keys";
const DOCS = join(import.meta.dirname, "../docs");
const PAGES = readdirSync(DOCS).filter((it) => it.endsWith(".md"));
/** Before a table of keys, with the last words of the names of the TOML tables that take them. */
const MARK = /^<!-- keys: (.*) -->/;

const markdown = new Marked({
  renderer: {
    heading({ tokens, depth, text }) {
      const id = text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    // The site has none of the repository's other files.
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const address = href.replace(/\.md\b/, ".html");
      return href.startsWith("../") ? words : `<a href="${address}">${words}</a>`;
    },
  },
});

export function manual(): Plugin {
  return {
    name: "kunlun-manual",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: (id) => (id === `\0${ID}` ? `export const keys = ${JSON.stringify(keys())};` : undefined),
    generateBundle() {
      const emit = (name: string, source: string | Buffer): void => {
        this.emitFile({ type: "asset", fileName: `manual/${name}`, source });
      };
      emit("manual.css", readFileSync(join(import.meta.dirname, "src/styles/manual.css")));
      for (const page of PAGES) {
        emit(page.replace(".md", ".html"), render(page));
        for (const [, picture = ""] of read(page).matchAll(/\]\(([\w-]+\.png)\)/g)) {
          emit(picture, readFileSync(join(DOCS, picture)));
        }
      }
    },
  };
}

function read(page: string): string {
  return readFileSync(join(DOCS, page), "utf8");
}

function titleOf(page: string): string {
  return read(page).match(/^# (.*)/)?.[1] ?? page;
}

function render(page: string): string {
  const links = PAGES.map((it) => `<a href="${it.replace(".md", ".html")}">${titleOf(it)}</a>`);
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(page)} · Kunlun</title>
<link rel="icon" href="../icon.svg"><link rel="stylesheet" href="manual.css">
<nav>${links.join("")}</nav><main>${markdown.parse(read(page))}</main></html>`;
}

/** A key that has dots names its own table. */
function keys(): Record<string, Record<string, string>> {
  const keys: Record<string, Record<string, string>> = {};
  for (const [tables, { header, rows }] of PAGES.flatMap((it) =>
    marked(markdown.lexer(read(it))),
  )) {
    for (const [first, ...cells] of rows) {
      const facts = cells.map(({ text }, index) => ({ text, name: header[index + 1]?.text }));
      const meaning = facts.pop()?.text;
      const others = facts.filter(({ text }) => text).map(({ name, text }) => `${name}: ${text}`);
      const help = [meaning, ...others].filter(Boolean).join(". ");
      for (const [, path = ""] of first?.text.matchAll(/`([\w.]+)`/g) ?? []) {
        const [key = "", table] = path.split(".").reverse();
        for (const name of table ? [table] : tables) {
          keys[name] = {
            ...keys[name],
            [key]: help.replace(/`|\[(?=[A-Za-z][^\]]*\]\()|\]\(.*?\)/g, ""),
          };
        }
      }
    }
  }
  return keys;
}

function marked(tokens: Token[]): [string[], Tokens.Table][] {
  const blocks = tokens.filter(({ type }) => type !== "space");
  return blocks.flatMap((token, index) => {
    const tables = blocks[index - 1]?.raw.match(MARK)?.[1]?.split(" ");
    return tables && token.type === "table" ? [[tables, token as Tokens.Table]] : [];
  });
}
