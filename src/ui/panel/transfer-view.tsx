import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileStamp } from "../../room/chat/figures.ts";
import type { Room } from "../../room/room.ts";
import { download } from "../download.ts";
import { messageOf } from "../wording.ts";
import { Importer } from "./importer.tsx";

export function TransferView({ room: { store, clock } }: { room: Room }): JSX.Element {
  const [status, setStatus] = useState("");

  async function exportStats(): Promise<void> {
    const name = `touchline-${fileStamp(clock.now())}.json`;
    setStatus("Exporting…");
    try {
      download(name, await store.exportStats());
      setStatus(name);
    } catch (error) {
      setStatus(messageOf(error));
    }
  }

  return (
    <>
      <section>
        <h3>Export</h3>
        <p>One file with all players, matches, roles and bans. It holds no addresses.</p>
        <div class="row">
          <button type="button" class="primary" onClick={exportStats}>
            Export
          </button>
          <small role="status">{status}</small>
        </div>
      </section>
      <section>
        <h3>Import</h3>
        <p>
          A Touchline export, or the localStorage of HaxBot or Haxbotron. It is merged in, and no match counts twice.
          You see a preview first.
        </p>
        <Importer store={store} from="file" />
      </section>
    </>
  );
}
