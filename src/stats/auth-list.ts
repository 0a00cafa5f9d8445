/** Memory is taken for this many players at a time, so that growing never copies all that is there. */
export const BLOCK = 1024;

const CHAINS = 32_768;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** The auth that is being looked for. One has at most 128 characters. */
const sought = new Uint8Array(512);

interface Block {
  /** Its auths in UTF-8, end to end. */
  bytes: Uint8Array;
  starts: Uint32Array;
  /** For each auth, the number of the one before it with the same hash, or -1. */
  earlier: Int32Array;
}

/**
 * Numbers auths as they come. A Map would do the same, but a browser that holds 200,000 strings stops the game
 * for several frames at each full garbage collection. It does not look into typed arrays.
 */
export class AuthList {
  readonly #blocks: Block[] = [];
  /** By hash: the number of the latest auth that has it. */
  readonly #latest = new Int32Array(CHAINS).fill(-1);
  #count = 0;

  get size(): number {
    return this.#count;
  }

  /** -1 if he is not listed. */
  numberOf(auth: string): number {
    const { written } = encoder.encodeInto(auth, sought);
    let number = this.#latest[hashOfSought(written)];
    while (number >= 0 && this.#compareWith(number, sought, 0, written) !== 0) {
      number = this.#blockOf(number).earlier[number % BLOCK];
    }
    return number;
  }

  /** Gives his number, which is the next one unless he is listed already. */
  add(auth: string): number {
    const known = this.numberOf(auth);
    if (known >= 0) return known;
    const { written } = encoder.encodeInto(auth, sought);
    const [place, hash] = [this.#count % BLOCK, hashOfSought(written)];
    if (place === 0) {
      this.#blocks.push({
        bytes: new Uint8Array(),
        starts: new Uint32Array(BLOCK + 1),
        earlier: new Int32Array(BLOCK),
      });
    }
    const block = this.#blockOf(this.#count);
    const start = block.starts[place];
    if (start + written > block.bytes.length) {
      const longer = new Uint8Array(start + written * (BLOCK - place));
      longer.set(block.bytes);
      block.bytes = longer;
    }
    block.bytes.set(sought.subarray(0, written), start);
    block.starts[place + 1] = start + written;
    block.earlier[place] = this.#latest[hash];
    this.#latest[hash] = this.#count;
    return this.#count++;
  }

  authAt(number: number): string {
    const { bytes, starts } = this.#blockOf(number);
    return decoder.decode(bytes.subarray(starts[number % BLOCK], starts[(number % BLOCK) + 1]));
  }

  /** Negative if the auth numbered `a` comes first in the order of bytes, as in SQL. */
  compare(a: number, b: number): number {
    const { bytes, starts } = this.#blockOf(b);
    return this.#compareWith(a, bytes, starts[b % BLOCK], starts[(b % BLOCK) + 1]);
  }

  #compareWith(number: number, other: Uint8Array, from: number, to: number): number {
    const { bytes, starts } = this.#blockOf(number);
    const start = starts[number % BLOCK];
    const length = starts[(number % BLOCK) + 1] - start;
    for (let at = 0; at < length && from + at < to; at++) {
      if (bytes[start + at] !== other[from + at]) return bytes[start + at] - other[from + at];
    }
    return length - (to - from);
  }

  #blockOf(number: number): Block {
    return this.#blocks[Math.floor(number / BLOCK)];
  }
}

function hashOfSought(length: number): number {
  let hash = 0;
  for (let at = 0; at < length; at++) hash = (hash * 31 + sought[at]) % CHAINS;
  return hash;
}
