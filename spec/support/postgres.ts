// A throw-away PostgreSQL cluster on loopback, in a temporary folder.
import { execFileSync, spawn } from "node:child_process";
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

const pgbouncer = ["/usr/sbin", ...(process.env.PATH ?? "").split(delimiter)]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);

export const skipPgBouncer = skipPostgres || (pgbouncer === undefined && !process.env.CI);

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

/** A certificate for "localhost" that signs itself, as NAME.crt and NAME.key in the folder. Gives the first's path. */
export function makeCertificate(folder, name, user = {}) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost`;
  const files = ["-keyout", `${name}.key`, "-out", `${name}.crt`];
  execFileSync("openssl", [...request.split(" "), ...files], { ...user, cwd: folder, stdio: "pipe" });
  return join(folder, `${name}.crt`);
}

/** With `tls`, it takes TLS connections alone; but the database "postgres" takes both kinds and "plain" only the other. */
export async function startPostgres({ tls = false } = {}) {
  if (!binaries) throw new Error("PostgreSQL is not installed, and CI must run its tests.");
  const folder = mkdtempSync(join(tmpdir(), "touchline-postgres-"));
  const user = unprivileged();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(binaries, program), ["-D", "data", ...args], { ...user, cwd: folder, stdio: "pipe" });
  const port = await freePort();
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder} -c fsync=off -c ssl=${tls}`;
  const urlOf = (name) => `postgres://room:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/${name}`;
  let databases = 0;
  const cluster = {
    port,
    folder,
    psql: join(binaries, "psql"),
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
  if (tls) {
    cluster.certificate = makeCertificate(join(folder, "data"), "server", user);
    const rules = ["local all all", "host postgres all all", "hostnossl plain all all"].map((rule) => `${rule} md5`);
    const lines = [...rules, "hostssl plain all all reject", "hostssl all all all md5"];
    writeFileSync(join(folder, "data", "pg_hba.conf"), lines.join("\n"));
  }
  cluster.start();
  return cluster;
}

/** PgBouncer in front of a cluster, as hosting companies set it up: a server connection is lent for one transaction. */
export async function startPgBouncer(cluster) {
  const port = await freePort();
  writeFileSync(join(cluster.folder, "users.txt"), `"room" "${PASSWORD}"`);
  const settings = `[databases]
    * = host=127.0.0.1 port=${cluster.port}
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${port}
    unix_socket_dir =
    auth_type = scram-sha-256
    auth_file = users.txt
    pool_mode = transaction
    default_pool_size = 2`;
  writeFileSync(join(cluster.folder, "pgbouncer.ini"), settings.replace(/^ +/gm, ""));
  const server = spawn(pgbouncer, ["pgbouncer.ini"], { ...unprivileged(), cwd: cluster.folder });
  let log = "";
  await new Promise((resolve, reject) => {
    server.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve();
    });
    server.on("close", () => reject(new Error(log)));
  });
  return { port, stop: () => server.kill() };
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
