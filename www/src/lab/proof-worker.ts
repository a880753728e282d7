/** Runs a proof away from the page. It is sent the files, and answers with shares and then a report. */

import init, { type Listing, Proof } from "../../pkg/workshop.js";

addEventListener("message", ({ data }: MessageEvent<Listing>) => prove(data).catch(reportError));

async function prove(files: Listing): Promise<void> {
  await init();
  const proof = new Proof(files);
  for (let share = 0; share < 1; share = proof.advance()) postMessage(share);
  postMessage(proof.report());
}
