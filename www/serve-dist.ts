/** Serves the built site to the browser tests as a plain static host would, under a sub-path. */

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const FOLDER = "/some/folder";

/** Leaves the site's address in KUNLUN_SITE, and returns the function that stops the server. */
export default async function serveDist(): Promise<() => void> {
  const serveFile = sirv(fileURLToPath(new URL("../dist", import.meta.url)));
  const server = createServer((request, response) => {
    if (request.url?.startsWith(FOLDER)) {
      request.url = request.url.slice(FOLDER.length);
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  process.env.KUNLUN_SITE = `http://127.0.0.1:${port}${FOLDER}/`;
  return () => server.close();
}
