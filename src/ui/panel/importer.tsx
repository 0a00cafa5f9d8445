import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { OUR_PREFIX } from "../../storage/browser/page-keys.ts";
import { counted } from "../../storage/notices.ts";
import type { ImportReport, Store } from "../../storage/store.ts";
import { messageOf, plural } from "../wording.ts";
import { List } from "./list.tsx";

interface Job {
  stats: Blob;
  source: string;
  access?: boolean;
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
  const { job, progress, run } = useImport(store);
  const { dryRun, share, report, refusal } = progress;
  const preview = (stats?: Blob): unknown => stats && run({ stats, source: "" }, true);
  const [access, setAccess] = useState(false);
  return (
    <fieldset class="stack" disabled={share !== undefined && !dryRun}>
      {from === "file" ? (
        <Sources choose={preview} />
      ) : (
        !job && (
          <button type="button" onClick={() => preview(otherScriptsKeys())}>
            Bring them in…
          </button>
        )
      )}
      {job && (dryRun || refusal) && (
        <label class="stack">
          <small>Source (optional): a name for the room that another script's stats come from</small>
          <input
            value={job.source}
            onInput={({ currentTarget }) => run({ ...job, source: currentTarget.value }, true)}
          />
        </label>
      )}
      {from === "file" && dryRun && report && (
        <label class="row">
          <input type="checkbox" checked={access} onChange={() => setAccess(!access)} />
          Bring in roles and bans too
        </label>
      )}
      {share !== undefined && <progress aria-label={dryRun ? "Reading" : "Importing"} value={share} />}
      {refusal && <p role="alert">{refusal}</p>}
      <p role="status">{report && <b>{summaryOf(report, dryRun)}</b>}</p>
      {job && report && dryRun && (
        <button type="button" class="primary" onClick={() => run({ ...job, access }, false)}>
          Import
        </button>
      )}
      {report && report.skipped.length > 0 && <Skipped {...report} />}
    </fieldset>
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
  // Megabytes of text in a field would freeze the page, and with it the game.
  function paste(event: ClipboardEvent): void {
    event.preventDefault();
    choose(new Blob([event.clipboardData?.getData("text") ?? ""]));
  }

  return (
    <>
      <input
        type="file"
        aria-label="Stats file"
        onClick={forgetFile}
        onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
      />
      <input readOnly aria-label="Paste stats" placeholder="Or paste the text here" onPaste={paste} />
    </>
  );
}

const summaryOf = ({ added, updated, unchanged }: ImportReport, dryRun?: boolean): string =>
  `${dryRun ? "Preview" : "Imported"}: ${plural(added, "new player")}, ${counted(updated)} updated, ` +
  `${counted(unchanged)} unchanged.`;

function Skipped({ skipped }: ImportReport): JSX.Element {
  return (
    <List title="Skipped" none="" items={skipped} keyOf={({ key }) => key}>
      {({ key, reason }) => (
        <small class="grow">
          <code>{key.slice(0, 80)}</code>: {reason}
        </small>
      )}
    </List>
  );
}
