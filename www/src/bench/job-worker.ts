/** Does one job away from the page. It is sent an order, and answers with progress and then a result. */

import type { Job } from "../../pkg/workshop.js";
import { reason } from "../fault";
import type { Message, Order, Run } from "./jobs";

const post = (message: Message): void => postMessage(message);

addEventListener("message", async ({ data: { run, method, args } }: MessageEvent<Order>) => {
  try {
    const job = await open(run, (share, step) => post({ share, step }));
    post({ result: Reflect.apply(Reflect.get(job, method), job, args) });
  } catch (error) {
    post({ error: reason(error) });
  }
});

async function open(run: Run, onProgress: ConstructorParameters<typeof Job>[1]): Promise<object> {
  if ("replay" in run) {
    const workshop = await import("../../pkg/workshop.js");
    await workshop.default();
    return new workshop.Job(run.replay, onProgress);
  }
  const interpreter = await import("../../pkg/interpreter.js");
  await interpreter.default();
  const cartridge = new interpreter.Cartridge(run.cartridge, (error) => post({ error }));
  return new interpreter.Job(cartridge, run.recording, onProgress);
}
