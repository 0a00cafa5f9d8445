import { existsSync, readFileSync } from "node:fs";
import { Socket } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import type { ConnectionOptions } from "node:tls";
import type { Pool, PoolClient, PoolConfig } from "pg";
import type { Driver } from "./driver.ts";

/** A connection that says nothing for this long is given up, by either end. */
const SILENCE_MS = 15_000;
const CONNECT_MS = 5000;

/** Any number that no other program on the server locks: "touch" in ASCII. */
const WRITE_LOCK = 0x746f756368;

/** For each `sslmode`, whether the first try uses TLS, and whether the second does. */
const TRIES = new Map([
  ["disable", [false]],
  ["allow", [false, true]],
  ["prefer", [true, false]],
  ["require", [true]],
  ["verify-ca", [true]],
  ["verify-full", [true]],
]);

/** How a server says that it wants the other kind of connection. */
const WRONG_KIND = /SSL|pg_hba/;

/** Where Debian's and PostgreSQL's own builds keep the local server's socket. */
const SOCKET_FOLDERS = ["/var/run/postgresql", "/tmp"];

/** Null for a file's path. A mistyped URL is never repeated, nor taken for a path: it may hold a password. */
export function postgresUrl(target: string): URL | null {
  if (target.trim() === "") throw new Error("The database is a file's path or a postgres:// URL, and cannot be empty.");
  if (!/^\s*["']?[a-z][\w+.-]+:(\/|.*@)|password=/i.test(target)) return null;
  const url = URL.canParse(target) ? new URL(target) : null;
  const isWhole = url && !`${url.pathname}${url.search}${url.hash}`.includes("@");
  if (isWhole && ["postgres:", "postgresql:"].includes(url.protocol)) return url;
  throw new Error(
    "The database URL is not of the form postgres://user:password@host:port/name. " +
      "In a password, write @ as %40, / as %2F, ? as %3F and # as %23.",
  );
}

/** Connects as `psql` would with this URL. Left to itself, pg never tries TLS unasked, and reads `sslmode` otherwise. */
export function postgresAt(url: URL): Driver {
  const plain = new URL(url);
  for (const name of ["ssl", "sslmode", "sslrootcert", "sslcert", "sslkey"]) plain.searchParams.delete(name);
  const host = hostOf(url);
  plain.searchParams.set("host", host);
  const tries = host.startsWith("/") ? [false] : tlsTries(url);
  const pools = import("pg").then(({ default: pg }) =>
    tries.map((ssl) => quiet(new pg.Pool({ ...POOL, connectionString: plain.href, ssl }))),
  );
  return {
    // A writer that goes silent must not keep the lock. Both end with the transaction, as PgBouncer needs.
    begin: `begin; set local idle_in_transaction_session_timeout = ${SILENCE_MS};
      select pg_advisory_xact_lock(${WRITE_LOCK})`,
    async withConnection(use) {
      const client = await connectToEither(await pools);
      try {
        return await use(async (sql, ...parameters) => (await client.query(numbered(sql), parameters)).rows);
      } finally {
        client.release();
      }
    },
    close: async () => void (await Promise.all((await pools).map((pool) => pool.end()))),
  };
}

function numbered(sql: string): string {
  let count = 0;
  return sql.replaceAll("?", () => `$${++count}`);
}

/** None of this is sent as a start-up parameter, which PgBouncer would refuse. */
const POOL: PoolConfig = {
  max: 4,
  connectionTimeoutMillis: CONNECT_MS,
  // pg's own query timeout would hand the connection on with its transaction still open.
  stream: () => {
    const socket = new Socket();
    return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error("it stopped answering")));
  },
};

/** A lost connection also fails the query on it, and that is where it is reported. Unheard, it would end the process. */
const quiet = (pool: Pool): Pool => pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

const optionOf = (url: URL, name: string): string | undefined =>
  url.searchParams.get(name) || env[`PG${name.toUpperCase()}`] || undefined;

/** A name, an address, or the folder of a socket. */
function hostOf(url: URL): string {
  const named = url.searchParams.get("host") || decodeURIComponent(url.hostname).replace(/^\[|\]$/g, "") || env.PGHOST;
  const socket = `.s.PGSQL.${optionOf(url, "port") ?? 5432}`;
  return named || (SOCKET_FOLDERS.find((folder) => existsSync(join(folder, socket))) ?? "localhost");
}

function tlsTries(url: URL): (ConnectionOptions | false)[] {
  const mode = url.searchParams.get("ssl") === "true" ? "require" : (optionOf(url, "sslmode") ?? "prefer");
  const tries = TRIES.get(mode);
  if (!tries) throw new Error(`The database's sslmode must be one of ${[...TRIES.keys()].join(", ")}.`);
  return tries.map((usesTls) => usesTls && tlsOptions(url, mode));
}

function tlsOptions(url: URL, mode: string): ConnectionOptions {
  const own = { cert: tlsFile(url, "sslcert", "postgresql.crt"), key: tlsFile(url, "sslkey", "postgresql.key") };
  if (optionOf(url, "sslrootcert") === "system") return own;
  const ca = tlsFile(url, "sslrootcert", "root.crt");
  if (mode === "verify-full") return { ...own, ca };
  if (mode === "verify-ca" && !ca)
    throw new Error("The database's sslmode=verify-ca needs sslrootcert=FILE beside it.");
  return { ...own, ca, rejectUnauthorized: ca !== undefined, checkServerIdentity: () => undefined };
}

function tlsFile(url: URL, option: string, usualName: string): Buffer | undefined {
  const named = optionOf(url, option);
  const path = named ?? join(homedir(), ".postgresql", usualName);
  if (existsSync(path)) return readFileSync(path);
  if (named) throw new Error(`The database's ${option} names ${path}, but there is no such file.`);
  return undefined;
}

/** The second pool is for a server that refuses the first one's kind of connection. It goes first while it is in use. */
async function connectToEither(pools: Pool[]): Promise<PoolClient> {
  const [first, second] = pools[1]?.totalCount ? pools.toReversed() : pools;
  try {
    return await first.connect();
  } catch (error) {
    if (second && WRONG_KIND.test((error as Error).message)) return second.connect();
    throw error;
  }
}
