import { execFileSync } from "node:child_process";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { Database } from "../../../src/storage/sql/database.ts";
import { authOf, match } from "../../support/matches.ts";
import {
  makeCertificate,
  query,
  skipPgBouncer,
  skipPostgres,
  startPgBouncer,
  startPostgres,
} from "../../support/postgres.ts";
import { sqlPlace, tempFolder } from "../../support/stores.ts";

const KIND = "select case when ssl then 'tls' else 'plain' end as kind from pg_stat_ssl where pid = pg_backend_pid()";

async function firstRow(url, text) {
  const database = new Database(url);
  try {
    return await database.write(async (run) => (await run(text))[0]);
  } finally {
    await database.close();
  }
}

const ourKind = (url) =>
  firstRow(url, KIND).then(
    ({ kind }) => kind,
    () => "refused",
  );

describe.skipIf(skipPostgres)("connecting", () => {
  const urls = {};
  let plain;
  let secure;

  beforeAll(async () => {
    [plain, secure] = [await startPostgres(), await startPostgres({ tls: true })];
    urls["has no TLS"] = await plain.newDatabase();
    urls["takes only TLS"] = await secure.newDatabase();
    urls["takes both"] = urls["takes only TLS"].replace(/\w+$/, "postgres");
    urls["has TLS but refuses it"] = urls["takes only TLS"].replace(/\w+$/, "plain");
    await query(urls["takes both"], "create database plain");
  });
  afterAll(() => {
    for (const cluster of [plain, secure]) cluster?.remove();
  });

  function psqlKind(url) {
    try {
      return execFileSync(plain.psql, ["-Atc", KIND, url], { encoding: "utf8", stdio: "pipe" }).trim();
    } catch {
      return "refused";
    }
  }

  it.each([
    ["has no TLS", "", "plain"],
    ["has no TLS", "sslmode=require", "refused"],
    ["takes both", "", "tls"],
    ["takes both", "sslmode=allow", "plain"],
    ["takes both", "sslmode=disable", "plain"],
    ["has TLS but refuses it", "", "plain"],
    ["has TLS but refuses it", "ssl=true", "refused"],
    ["takes only TLS", "", "tls"],
    ["takes only TLS", "sslmode=disable", "refused"],
    ["takes only TLS", "sslmode=allow", "tls"],
    ["takes only TLS", "sslmode=require", "tls"],
    ["takes only TLS", "sslmode=requier", "refused"],
    ["takes only TLS", "sslmode=require&sslrootcert=OTHER", "refused"],
    ["takes only TLS", "sslmode=verify-ca", "refused"],
    ["takes only TLS", "sslmode=verify-ca&sslrootcert=OWN", "tls"],
    ["takes only TLS", "sslmode=verify-full", "refused"],
    ["takes only TLS", "sslmode=verify-full&sslrootcert=OWN", "refused"],
    ["takes only TLS", "sslmode=verify-full&sslrootcert=OWN&host=localhost", "tls"],
    ["takes only TLS", "sslmode=require&host=SOCKET", "plain"],
  ])("to a server that %s, with ?%s, is %s, as for psql", async (server, options, kind) => {
    const url = `${urls[server]}?${options}`
      .replace("OWN", secure.certificate)
      .replace("OTHER", () => makeCertificate(tempFolder(), "other"))
      .replace("SOCKET", secure.folder);
    expect([await ourKind(url), psqlKind(url)]).toEqual([kind, kind]);
  });

  it("follows PGSSLMODE unless the URL says otherwise", async () => {
    vi.stubEnv("PGSSLMODE", "disable");
    onTestFinished(vi.unstubAllEnvs);
    const url = urls["takes both"];
    expect([await ourKind(url), await ourKind(`${url}?sslmode=require`)]).toEqual(["plain", "tls"]);
  });

  it.each(["has no TLS", "takes only TLS"])("names a wrong password to a server that %s", async (server) => {
    await expect(firstRow(urls[server].replace("s3cret", "wrong"), KIND)).rejects.toThrow("password authentication");
  });

  it.each([
    ["sslmode=requier", "must be one of disable, allow, prefer"],
    ["sslrootcert=gone.crt", "sslrootcert names gone.crt, but there is no such file"],
  ])("names the cause of ?%s", (options, cause) => {
    expect(() => new Database(`${urls["takes both"]}?${options}`)).toThrow(cause);
  });

  it("keeps a connection that fell back, and does not try TLS again for each query", async () => {
    const database = new Database(urls["has no TLS"]);
    onTestFinished(() => database.close());
    const backend = () => database.read((run) => run("select pg_backend_pid()"));
    expect(await backend()).toEqual(await backend());
  });

  it("stores a match over TLS", async () => {
    const store = await sqlPlace(urls["takes only TLS"]).open();
    await store.commitMatch(match("a"));
    expect(await store.player(authOf("Ann"))).toMatchObject({ games: 1 });
  });

  describe.skipIf(skipPgBouncer)("through PgBouncer", () => {
    let bouncer;
    beforeAll(async () => {
      bouncer = await startPgBouncer(plain);
    });
    afterAll(() => bouncer?.stop());
    const newUrl = async () => (await plain.newDatabase()).replace(`:${plain.port}/`, `:${bouncer.port}/`);

    it("lets three rooms share two server connections, and export what they played", async () => {
      const url = await newUrl();
      const stores = await Promise.all([0, 1, 2].map(() => sqlPlace(url).open()));
      await Promise.all(stores.flatMap((store, room) => ["a", "b"].map((id) => store.commitMatch(match(id + room)))));
      const copy = await sqlPlace(await newUrl()).open();
      await copy.importStats(await stores[0].exportStats());
      expect(await copy.player(authOf("Ann"))).toMatchObject({ games: 6 });
    });

    it("limits a silent writer, and leaves no setting behind for the next client", async () => {
      const [url, show] = [await newUrl(), "select current_setting('idle_in_transaction_session_timeout') as limit"];
      expect([await firstRow(url, show), ...(await query(url, show))]).toEqual([{ limit: "15s" }, { limit: "0" }]);
    });

    it("refuses a wrong password, even after a good start", async () => {
      const { open, target } = sqlPlace(await newUrl());
      await (await open()).close();
      await expect(open({ target: target.replace("s3cret", "wrong") })).rejects.toThrow("authentication failed");
    });
  });
});
