import { type Analysis, analyse } from "@halma/ai";
import { HalmaError } from "@halma/core";
import { messageOf } from "@halma/core/internal";
import type { Service } from "./protocol.js";
import { toReport } from "./report.js";

export function createService(): Service {
  const running = new Map<number, AbortController>();
  return {
    ping: () => true,
    stop: (job) => running.get(job)?.abort(),
    async analyse(job, position, settings, listener) {
      const controller = new AbortController();
      const onUpdate = listener && ((analysis: Analysis) => listener(toReport(analysis)));
      running.set(job, controller);
      try {
        return { value: toReport(await analyse(position, { ...settings, signal: controller.signal, onUpdate })) };
      } catch (error) {
        return {
          error: { code: error instanceof HalmaError ? error.code : "engine-failed", message: messageOf(error) },
        };
      } finally {
        running.delete(job);
      }
    },
  };
}
