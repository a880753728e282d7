/** Long work, each piece in a worker of its own, with its progress and a way to cancel it. */

import type { Job } from "../../pkg/workshop.js";
import { clearNotice, showProgress } from "../notices";

type Method = "verify" | "sweep" | "frameTable" | "gif";

/** What a job works on. */
export type Run = { replay: Uint8Array } | { cartridge: Uint8Array; recording: string };

export interface Order<M extends Method = Method> {
  run: Run;
  method: M;
  args: Parameters<Job[M]>;
}

export type Message = { share: number; step: string } | { result: unknown } | { error: string };

/** A job that is over sooner is not worth a notice. */
const QUIET_MS = 300;

/** What cancels each that is under way. */
const running = new Map<Method, () => void>();

export function cancelJob(method: Method): void {
  running.get(method)?.();
}

/** It replaces any other of its method. Gives nothing if it is cancelled, and throws if it fails. */
export function runJob<M extends Method>(
  title: string,
  order: Order<M>,
): Promise<{ result: ReturnType<Job[M]> } | undefined> {
  const { method } = order;
  cancelJob(method);
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./job-worker.ts", import.meta.url), { type: "module" });
    let show: ReturnType<typeof showProgress> | undefined;
    const timer = setTimeout(() => {
      show = showProgress(method, () => cancelJob(method));
      show(`${title}…`, 0);
    }, QUIET_MS);
    const end = (): void => {
      worker.onmessage = null;
      worker.terminate();
      clearTimeout(timer);
      clearNotice(method);
      running.delete(method);
    };
    const take = (message: Message): void => {
      if ("share" in message) {
        show?.(message.step ? `${title}: ${message.step}…` : `${title}…`, message.share);
        return;
      }
      end();
      if ("error" in message) reject(new Error(message.error));
      else resolve({ result: message.result as ReturnType<Job[M]> });
    };
    running.set(method, () => {
      end();
      resolve(undefined);
    });
    worker.onmessage = ({ data }) => take(data);
    worker.onerror = () =>
      take({ error: "its script could not be fetched. Check your connection" });
    worker.postMessage(order);
  });
}
