/** Runs tasks one after another, in the order asked. A task that fails does not stop the next. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }

  /** Resolves when all that was asked so far is done. */
  async finished(): Promise<void> {
    await this.#last;
  }
}
