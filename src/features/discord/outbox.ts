export interface Message {
  readonly content: string;
  files: readonly { readonly name: string; readonly blob: Blob }[];
}

export const bytesIn = ({ files }: Message): number => files.reduce((sum, { blob }) => sum + blob.size, 0);

const MOST_MESSAGES = 500;
const MOST_FILE_BYTES = 16 * 2 ** 20;

/** Messages that wait their turn. When it is full the oldest go first, and files go before text. */
export class Outbox {
  #messages: Message[] = [];

  get first(): Message | undefined {
    return this.#messages.at(0);
  }

  /** Tells whether it fitted with nothing dropped. */
  add(message: Message): boolean {
    const isOverfull = this.#messages.push(message) > MOST_MESSAGES;
    if (isOverfull) this.#messages.shift();
    return this.#fitFiles() && !isOverfull;
  }

  /** It may have been dropped already, while it was being sent. */
  remove(message: Message): void {
    if (this.first === message) this.#messages.shift();
  }

  clear(): void {
    this.#messages = [];
  }

  #fitFiles(): boolean {
    let bytes = 0;
    for (const message of this.#messages.toReversed()) {
      bytes += bytesIn(message);
      if (bytes > MOST_FILE_BYTES) message.files = [];
    }
    return bytes <= MOST_FILE_BYTES;
  }
}
