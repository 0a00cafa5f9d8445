/** Lets the game run. It is never a timer, which a hidden tab would stretch to a second or a minute. */
export type Pause = () => Promise<unknown>;

/** As many records as can be read, checked or written within a frame. */
export const BATCH = 200;

/** A match is several times the size of a player. */
export const MATCH_BATCH = 25;

export function* batchesOf<T>(items: readonly T[], size = BATCH): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

const SORTED_AT_ONCE = 4096;

/** Distinct keys in order, a batch at a time: a quicksort that pauses. */
export async function* sortedBatches(keys: string[], pause: Pause, size = BATCH): AsyncGenerator<string[]> {
  const unsorted = [keys];
  for (let part = unsorted.pop(); part; part = unsorted.pop()) {
    if (part.length > SORTED_AT_ONCE) {
      unsorted.push(...(await halves(part, pause)));
      continue;
    }
    for (const batch of batchesOf(part.sort(), size)) {
      await pause();
      yield batch;
    }
  }
}

async function halves(keys: string[], pause: Pause): Promise<[high: string[], low: string[]]> {
  const pivot = Array.from({ length: 9 }, (_, ninth) => keys[Math.floor((ninth * keys.length) / 9)]).sort()[4];
  const [high, low]: string[][] = [[], []];
  for (const batch of batchesOf(keys, 4 * SORTED_AT_ONCE)) {
    for (const key of batch) (key < pivot ? low : high).push(key);
    await pause();
  }
  return [high, low];
}
