/** Serves the built site to the browser tests as a plain static host would, under a sub-path. */

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { build, preview } from "vite";

export const DIST = join(import.meta.dirname, "../dist");
const PATH = "/some/folder";

/** Builds another version of the site in `outDir`, with each page passed through `change`. */
export async function buildVariant(
  outDir: string,
  change: (html: string) => string,
): Promise<void> {
  const plugins = [{ name: "variant", transformIndexHtml: change }];
  await build({ root: import.meta.dirname, logLevel: "silent", build: { outDir }, plugins });
}

/** Serves the site and `cartridge` as `make watch` does. */
export function serveWatching(cartridge: string): ReturnType<typeof preview> {
  process.env.CARTRIDGE = cartridge;
  return preview({ root: import.meta.dirname, preview: { host: "127.0.0.1", port: 0 } });
}

interface Site {
  address: string;
  /** The paths that have been asked for. */
  served: Set<string>;
  stop(): void;
}

export async function serve(folder: string): Promise<Site> {
  const served = new Set<string>();
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(PATH)) {
      request.url = request.url.slice(PATH.length);
      served.add(request.url.replace(/\?.*/, ""));
      // A sandboxed frame has no origin of its own, so a host that uses one has to send this.
      response.setHeader("Access-Control-Allow-Origin", "*");
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const stop = (): void => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}${PATH}/`, served, stop };
}

/** Leaves the site's address in KUNLUN_SITE, and returns the function that stops the server. */
export default async function serveDist(): Promise<() => void> {
  const { address, stop } = await serve(DIST);
  process.env.KUNLUN_SITE = address;
  return stop;
}
