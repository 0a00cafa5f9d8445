import { skipBrowser } from "./chromium.ts";
import { skipLobby } from "./mock-lobby/index.ts";
import { skipPgBouncer, skipPostgres } from "./postgres.ts";
import { hasShared } from "./shared.ts";

const SKIPS = [
  [skipBrowser, "the browser tests: there is no Chromium on the PATH"],
  [skipPostgres, "the PostgreSQL tests: it is not installed"],
  [skipPgBouncer, "the PgBouncer tests: it is not installed"],
  [skipLobby, "the tests with real WebRTC: they need Linux namespaces (unshare), ip and openssl"],
  [!hasShared, "the tests on other people's stadiums, rallies and recordings: there is no ../shared"],
  [!process.env.RCSSSERVER, "the tests on a real rcssserver: RCSSSERVER does not name one"],
];

export function teardown() {
  for (const [isSkipped, what] of SKIPS) if (isSkipped) console.log(`Skipped ${what}.`);
}
