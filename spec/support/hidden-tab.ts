import { createClock, officialHost } from "./official-host/index.ts";

/** An official host whose tab can be hidden. */
export async function hostInTab() {
  const clock = createClock();
  const { setInterval } = clock.timers;
  let isAsleep = false;
  clock.timers.setInterval = (run, ms) => setInterval(() => isAsleep || run(), ms);
  const host = await officialHost({ clock });
  return {
    host,
    /** Lets a second's ticks come in one batch, as in a hidden tab. */
    async oneLongBatch() {
      isAsleep = true;
      await host.seconds(0.95);
      isAsleep = false;
      await host.seconds(0.05);
    },
  };
}
