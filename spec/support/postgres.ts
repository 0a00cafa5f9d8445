// A throw-away PostgreSQL cluster on loopback, in a temporary folder.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";

const binaries = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
  ...(process.env.PATH ?? "").split(delimiter),
].find((folder) => existsSync(join(folder, "initdb")));

/** CI never skips the PostgreSQL tests: there a missing server fails them. */
export const skipPostgres = binaries === undefined && !process.env.CI;

export const PASSWORD = "s3cret/pass@word";

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startPostgres() {
  if (!binaries) throw new Error("PostgreSQL is not installed, and CI must run its tests.");
  const folder = mkdtempSync(join(tmpdir(), "touchline-postgres-"));
  const user = unprivileged();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(binaries, program), ["-D", "data", ...args], { ...user, cwd: folder, stdio: "pipe" });
  const port = await freePort();
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off`;
  const urlOf = (name) => `postgres://room:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/${name}`;
  let databases = 0;
  const cluster = {
    port,
    start: () => void run("pg_ctl", "-w", "-l", "log", "-o", options, "start"),
    /** Drops every connection. */
    stop: () => void run("pg_ctl", "-w", "-m", "fast", "stop"),
    /** The URL of a new, empty database. */
    async newDatabase(clause = "") {
      const name = `room_${++databases}`;
      await query(urlOf("postgres"), `create database ${name} ${clause}`);
      return urlOf(name);
    },
    dump: (url) => execFileSync(join(binaries, "pg_dump"), ["--clean", url]),
    restore: (url, input) => void execFileSync(join(binaries, "psql"), ["-v", "ON_ERROR_STOP=1", url], { input }),
    remove() {
      if (existsSync(join(folder, "data", "postmaster.pid"))) cluster.stop();
      rmSync(folder, { recursive: true });
    },
  };
  writeFileSync(join(folder, "password"), PASSWORD, { mode: 0o644 });
  run("initdb", "--no-sync", "-U", "room", "--pwfile=password", "-A", "md5", "-E", "UTF8", "--locale=C");
  cluster.start();
  return cluster;
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}
