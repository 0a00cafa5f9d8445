import { toByteArray } from "base64-js";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { joinHalves } from "../../replay/halves.ts";
import { readReplay } from "../../replay/recording.ts";
import { totalsOf } from "../../replay/report.ts";
import { plainText } from "../../room/names.ts";
import { mountViewer } from "./mount.tsx";
import { DATA_ID, type PageData } from "./page.ts";
import { PlayerTable, Report } from "./report.tsx";

function Page({ files, joinsHalves }: PageData): JSX.Element {
  const [place, setPlace] = useState(0);
  const { name, base64, report } = files[place];
  const replay = useMemo(() => readReplay(toByteArray(base64)), [base64]);
  const games = files.flatMap((file) =>
    file.report.games.map((game, at) => ({ ...game, label: `${file.name}, game ${at + 1}` })),
  );
  return (
    <main class="page view">
      <header class="row wraps">
        <h1 class="grow">{files.length > 1 ? `${files.length} replays` : plainText(name)}</h1>
        {files.length > 1 && (
          <select aria-label="Replay" onChange={({ currentTarget }) => setPlace(currentTarget.selectedIndex)}>
            {files.map((file) => (
              <option>{plainText(file.name)}</option>
            ))}
          </select>
        )}
      </header>
      <Report key={place} replay={replay} report={report} />
      {joinsHalves &&
        joinHalves(games).map(({ halves, home, away }) => (
          <section>
            <h2>
              Match: home {home.score}–{away.score} away
            </h2>
            <small>{halves.map(({ game }) => plainText(game.label)).join(" + ")}</small>
            <h3>Home</h3>
            <PlayerTable players={home.players} />
            <h3>Away</h3>
            <PlayerTable players={away.players} />
          </section>
        ))}
      {games.length > 1 && (
        <section>
          <h2>Totals by player</h2>
          <PlayerTable players={totalsOf(games)} />
        </section>
      )}
    </main>
  );
}

const data: PageData = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "");
mountViewer(document.body.appendChild(document.createElement("div")), <Page {...data} />);
