import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { OUR_PREFIX } from "../../storage/browser/page-keys.ts";
import type { ImportReport, Store } from "../../storage/store.ts";
import { describeImport } from "../../storage/transfer/import-report.ts";
import { Button } from "../buttons.tsx";
import { hinted, messageOf } from "../wording.ts";
import { usePanel } from "./connection.ts";
import { words } from "./data-words.ts";
import { List } from "./list.tsx";

interface Job {
  stats: Blob;
  source: string;
  access: boolean;
}

interface Progress {
  dryRun?: boolean;
  /** From 0 to 1, while the work goes on. */
  share?: number;
  report?: ImportReport;
  refusal?: string;
}

const otherScriptsKeys = (): Blob =>
  new Blob([
    JSON.stringify(Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.startsWith(OUR_PREFIX)))),
  ]);

export function Importer({ store, from }: { store: Store; from: "file" | "page" }): JSX.Element {
  const { read } = usePanel();
  const { job, progress, run } = useImport(store);
  const { dryRun, share, report, refusal } = progress;
  const preview = (stats?: Blob): unknown => stats && run({ stats, source: "", access: false }, true);
  const status = useRef<HTMLDivElement>(null);

  function start(previewed: Job): void {
    // The button is about to go, and the focus would go with it.
    status.current?.focus();
    void run({ ...previewed }, false);
  }

  return (
    <div class="stack">
      <fieldset class="stack" disabled={share !== undefined && !dryRun}>
        {from === "file" ? (
          <Sources choose={preview} />
        ) : (
          !job && <Button act={() => preview(otherScriptsKeys())}>{read(words.bringIn())}</Button>
        )}
        {job && (dryRun || refusal) && (
          <label class="stack">
            <small>{read(words.source())}</small>
            <input
              value={job.source}
              onInput={({ currentTarget }) => run({ ...job, source: currentTarget.value }, true)}
            />
          </label>
        )}
        {from === "file" && job && dryRun && !refusal && (
          <label class="row">
            <input type="checkbox" checked={job.access} onChange={() => run({ ...job, access: !job.access }, true)} />
            {read(words.withAccess())}
          </label>
        )}
      </fieldset>
      {share !== undefined && (
        <progress aria-label={read(dryRun ? words.reading() : words.importing())} value={share} />
      )}
      {refusal && <p role="alert">{refusal}</p>}
      <div class="stack words" role="status" tabIndex={-1} ref={status}>
        {report && <Summary report={report} isPreview={dryRun} />}
      </div>
      {job && report && dryRun && (
        <Button class="primary" act={() => start(job)}>
          {read(words.import())}
        </Button>
      )}
      {report && report.skipped.length > 0 && <Skipped {...report} />}
    </div>
  );
}

/** A newer preview calls off an older one, so that what is shown is always what would be imported. */
function useImport(store: Store): { job?: Job; progress: Progress; run(job: Job, dryRun: boolean): Promise<void> } {
  const [progress, setProgress] = useState<Progress>({});
  const latest = useRef<Job | undefined>(undefined);

  async function run(job: Job, dryRun: boolean): Promise<void> {
    const show = (news: Progress): unknown => latest.current === job && setProgress({ dryRun, ...news });
    const onProgress = (done: number, total: number): void => {
      if (latest.current !== job) throw new Error("called off");
      show({ share: done / total });
    };
    latest.current = job;
    show({ share: 0 });
    try {
      const options = { dryRun, access: job.access, source: job.source.trim() || undefined, onProgress };
      show({ report: await store.importStats(job.stats, options) });
    } catch (error) {
      show({ refusal: messageOf(error) });
    }
  }

  return { job: latest.current, progress, run };
}

/** The browser tells of no change if the same file is chosen again, even once it has been corrected. */
function forgetFile({ currentTarget }: Event): void {
  (currentTarget as HTMLInputElement).value = "";
}

function Sources({ choose }: { choose(stats?: Blob): void }): JSX.Element {
  const { read } = usePanel();
  // Megabytes of text in a field would freeze the page, and with it the game.
  function paste(event: ClipboardEvent): void {
    event.preventDefault();
    choose(new Blob([event.clipboardData?.getData("text") ?? ""]));
  }

  return (
    <>
      <input
        type="file"
        aria-label={read(words.file())}
        onClick={forgetFile}
        onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
      />
      <input readOnly {...hinted(read(words.paste()))} onPaste={paste} />
    </>
  );
}

function Summary({ report, isPreview }: { report: ImportReport; isPreview?: boolean }): JSX.Element {
  const { read } = usePanel();
  const [added, updated, unchanged] = [report.added, report.updated, report.unchanged].map((count) =>
    count.toLocaleString(read.language),
  );
  const [, ...details] = describeImport(report);
  return (
    <>
      <b>
        {read(isPreview ? words.preview() : words.imported())}: {read(words.players({ added, updated, unchanged }))}
      </b>
      {details.map((line) => (
        <p lang="en">{line}</p>
      ))}
    </>
  );
}

function Skipped({ skipped }: ImportReport): JSX.Element {
  return (
    <List title={words.skipped()} none="" items={skipped} keyOf={({ key }) => key}>
      {({ key, reason }) => (
        <small class="grow">
          <code>{key.slice(0, 80)}</code>: {reason}
        </small>
      )}
    </List>
  );
}
