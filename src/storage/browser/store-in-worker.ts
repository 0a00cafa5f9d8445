// `LocalStorage` in a Web Worker, and its stand-in on the page. On the game's own thread, collecting the garbage of a
// large store stops the game for two frames at a time, however finely the work is cut up.
import { type Endpoint, expose, proxy, wrap } from "comlink";
import type { Clock } from "../clock.ts";
import { type Notice, Refusal } from "../notices.ts";
import type { ImportInput, ImportOptions, ImportReport, Json, OnProgress, Store } from "../store.ts";
import { blobOf, textOf } from "../transfer/export.ts";
import { checkedOptions } from "../transfer/import.ts";
import { chunksOf } from "../transfer/input-text.ts";
import { checkedData } from "../write-queue.ts";
import { LocalStorage, type LocalStorageOptions } from "./local-storage.ts";
import { type Page, type PageOptions, pageOf } from "./page.ts";

/** The page's garbage collector moves shorter strings about, and stops the game to do so. */
const PIECE_LENGTH = 500_000;

const SUBSCRIPTIONS = ["onNotice", "onAccessChange", "onDataChange"] as const;
type Subscription = (typeof SUBSCRIPTIONS)[number];
type News = Notice | string | undefined;

interface PageEnd extends Page {
  hear(subscription: Subscription, news: News): void;
}

/** Each call brings the page's time, so that the room and its store have one clock. */
type Call = (now: number, method: string, ...args: unknown[]) => unknown;

/** Runs in the worker. */
export function serveStore(scope: Endpoint, options: LocalStorageOptions): void {
  const page = wrap(scope) as unknown as PageEnd;
  let pageIsAheadBy = 0;
  let store: LocalStorage;
  /** The calls that take or give more than plain data. */
  const special = {
    async open(name?: string): Promise<Pick<Store, "salt" | "notices">> {
      store = await LocalStorage.open({ ...options, name, clock: { now: () => Date.now() + pageIsAheadBy } }, page);
      for (const it of SUBSCRIPTIONS) store[it]((news?: News) => page.hear(it, news));
      return { salt: store.salt, notices: store.notices };
    },
    allPlayers: () => proxy(store.allPlayers()),
    exportPieces: (tell: OnProgress) => proxy(joined(store.exportPieces(sparing(tell)))),
    exportFile: (tell: OnProgress) => store.exportFile(sparing(tell)),
    importStats: (file: Blob, given: ImportOptions, tell: OnProgress) =>
      store.importStats(file, { ...given, onProgress: sparing(tell) }),
  };
  const call: Call = (now, method, ...args) => {
    pageIsAheadBy = now - Date.now();
    return Reflect.get(method in special ? special : store, method).apply(store, args);
  };
  expose(call, scope);
  scope.postMessage("ready");
}

/** Tells the page of each thousandth of a job, and no more often. */
function sparing(tell: OnProgress): OnProgress {
  let told = -1;
  return (done, total) => {
    const [before, step] = [told, Math.floor((1000 * done) / total)];
    told = step;
    return step > before && tell(done, total);
  };
}

async function* joined(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length < PIECE_LENGTH) continue;
    yield text;
    text = "";
  }
  yield text;
}

/** Runs on the page. Null if the page cannot start the worker, whose script is to call `serveStore`. */
export async function openStoreIn(start: () => Worker, options: PageOptions & { clock: Clock }): Promise<Store | null> {
  const worker = await new Promise<Worker>((resolve, reject) => {
    const started: Worker = Object.assign(start(), { onmessage: () => resolve(started), onerror: reject });
  }).catch(() => null);
  if (!worker) return null;
  const listeners: Record<Subscription, ((news: News) => void)[]> = {
    onNotice: [],
    onAccessChange: [],
    onDataChange: [],
  };
  const hear: PageEnd["hear"] = (subscription, news) => {
    for (const listener of listeners[subscription]) listener(news);
  };
  expose({ ...pageOf(options), hear }, worker);
  const call = wrap<Call>(worker);
  const ask = <T>(method: string, ...args: unknown[]): Promise<T> =>
    call(options.clock.now(), method, ...args).catch(asThrown) as Promise<T>;

  async function* itemsOf<T>(method: string, ...args: unknown[]): AsyncGenerator<T> {
    const items = await ask<AsyncIterator<T>>(method, ...args);
    yield* { [Symbol.asyncIterator]: () => ({ next: () => items.next().catch(asThrown) }) };
  }
  const exportPieces = (onProgress?: OnProgress): AsyncIterable<string> => itemsOf("exportPieces", lent(onProgress));
  const exportStats = (): Promise<string> => textOf(exportPieces());
  async function importStats(input: ImportInput, given: ImportOptions = {}): Promise<ImportReport> {
    const { onProgress, ...rest } = checkedOptions(given);
    // A long text would be copied to the worker in one go. A Blob is not copied at all.
    const file = input instanceof Blob ? input : await blobOf(chunksOf(input, () => {}));
    return ask("importStats", file, rest, lent(onProgress));
  }
  const opened = await ask<object>("open", options.name).catch((error) => {
    worker.terminate();
    throw error;
  });
  const special = {
    ...opened,
    ...Object.fromEntries(SUBSCRIPTIONS.map((it) => [it, (listener: () => void) => void listeners[it].push(listener)])),
    ...{ exportPieces, exportStats, importStats, getAllLocalStorage: exportStats, importLocalStorage: importStats },
    exportFile: (onProgress?: OnProgress) => ask("exportFile", lent(onProgress)),
    allPlayers: () => itemsOf("allPlayers"),
    // On its way to the worker, a plugin's value would lose its `toJSON`.
    setData: async (plugin: string, key: string, value: Json, { isPrivate = false } = {}) =>
      ask("setData", plugin, key, checkedData({ plugin, key, value, isPrivate }).value, { isPrivate }),
  };
  return new Proxy(special as unknown as Store, {
    get: (own, key: string) =>
      key in own || !(key in LocalStorage.prototype)
        ? Reflect.get(own, key)
        : (...args: unknown[]) => ask(key, ...args),
  });
}

const lent = (onProgress?: OnProgress): OnProgress =>
  proxy(async (done, total) => void (await onProgress?.(done, total)));

/** An error keeps its name on the way from a worker, but not its class. */
function asThrown(error: Error): never {
  throw error.name === "Refusal" ? new Refusal(error.message) : error;
}
