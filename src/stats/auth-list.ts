/** Memory is taken for this many players at a time, so that growing never copies all that is there. */
export const BLOCK = 1024;

const CHAINS = 32_768;

interface Block {
  /** The characters of its auths, end to end. */
  text: Uint16Array;
  starts: Uint32Array;
  /** For each auth, the number of the one before it with the same hash, or -1. */
  earlier: Int32Array;
}

/**
 * Numbers auths as they come. A Map would do the same, but a million strings take much of a small heap, and slow
 * each full garbage collection. Typed arrays lie outside it.
 */
export class AuthList {
  readonly #blocks: Block[] = [];
  /** By hash: the number of the latest auth that has it. */
  readonly #latest = new Int32Array(CHAINS).fill(-1);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** -1 if he is not listed. */
  numberOf(auth: string): number {
    let number = this.#latest[hashOf(auth)];
    while (number >= 0 && !this.#isAt(number, auth)) number = this.#blockOf(number).earlier[number % BLOCK];
    return number;
  }

  /** Gives his number, which is the next one unless he is listed already. */
  add(auth: string): number {
    const known = this.numberOf(auth);
    if (known >= 0) return known;
    const [place, hash] = [this.#size % BLOCK, hashOf(auth)];
    if (place === 0) {
      this.#blocks.push({
        text: new Uint16Array(),
        starts: new Uint32Array(BLOCK + 1),
        earlier: new Int32Array(BLOCK),
      });
    }
    const block = this.#blockOf(this.#size);
    const start = block.starts[place];
    if (start + auth.length > block.text.length) {
      const longer = new Uint16Array(start + auth.length * (BLOCK - place));
      longer.set(block.text);
      block.text = longer;
    }
    for (let at = 0; at < auth.length; at++) block.text[start + at] = auth.charCodeAt(at);
    block.starts[place + 1] = start + auth.length;
    block.earlier[place] = this.#latest[hash];
    this.#latest[hash] = this.#size;
    return this.#size++;
  }

  authAt(number: number): string {
    const { text, starts } = this.#blockOf(number);
    return String.fromCharCode(...text.subarray(starts[number % BLOCK], starts[(number % BLOCK) + 1]));
  }

  /** Negative if the auth numbered `a` sorts first. */
  compare(a: number, b: number): number {
    for (let at = 0; ; at++) {
      const code = this.#codeAt(a, at);
      const gap = code - this.#codeAt(b, at);
      if (gap !== 0 || code < 0) return gap;
    }
  }

  #isAt(number: number, auth: string): boolean {
    let at = 0;
    while (this.#codeAt(number, at) === auth.charCodeAt(at)) at++;
    return at === auth.length && this.#codeAt(number, at) < 0;
  }

  /** -1 past the auth's end. */
  #codeAt(number: number, at: number): number {
    const { text, starts } = this.#blockOf(number);
    const index = starts[number % BLOCK] + at;
    return index < starts[(number % BLOCK) + 1] ? text[index] : -1;
  }

  #blockOf(number: number): Block {
    return this.#blocks[Math.floor(number / BLOCK)];
  }
}

function hashOf(auth: string): number {
  let hash = 0;
  for (let at = 0; at < auth.length; at++) hash = (hash * 31 + auth.charCodeAt(at)) % CHAINS;
  return hash;
}
