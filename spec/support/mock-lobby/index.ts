// Runs `touchline host` unchanged, on the real haxball.js and real WebRTC, in a network namespace that has only
// loopback. There, every name that the host looks up is the mock lobby's.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const NAMES = ["www.haxball.com", "discord.com", "stun.l.google.com"];
/** With processes of its own too, so that all of them end with the first. */
const UNSHARE = ["--map-root-user", "--net", "--mount", "--pid", "--kill-child"];
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

/** CI never skips these tests: there a missing namespace fails them. */
export const skipLobby =
  !process.env.CI &&
  spawnSync("unshare", [...UNSHARE, "sh", "-c", "ip link set lo up && openssl version"], { env: { PATH } }).status !==
    0;

/** `run(script, ...args)` calls the function inside the namespace, with what ./inside.ts offers, and gives its result. */
export function enterNamespace() {
  const cwd = mkdtempSync(join(tmpdir(), "touchline-lobby-"));
  writeFileSync(join(cwd, "hosts"), `127.0.0.1 localhost ${NAMES.join(" ")}\n`);
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert -subj /CN=mock";
  const names = `subjectAltName=${NAMES.map((name) => `DNS:${name}`)}`;
  execFileSync("openssl", [...request.split(" "), "-addext", names], { cwd, stdio: "pipe" });
  const setUp = 'ip link set lo up && mount --bind hosts /etc/hosts && exec "$@"';
  const node = [process.execPath, "--import", resolve("node_modules/tsx/dist/loader.mjs")];
  const inside = [join(import.meta.dirname, "inside.ts"), process.env.TOUCHLINE_CLI ?? resolve("dist/cli.js")];
  const child = spawn("unshare", [...UNSHARE, "sh", "-c", setUp, "sh", ...node, ...inside], {
    cwd,
    env: { PATH },
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const died = exited.then(() => [{ error: "The namespace's process ended." }]);
  const answer = async () => (await Promise.race([once(child, "message"), died]))[0];
  const ready = answer();
  return {
    async run(script, ...args) {
      await ready;
      child.send({ script: String(script), args });
      const { result, error } = await answer();
      if (error) throw new Error(error);
      return result;
    },
    async leave() {
      child.kill("SIGKILL");
      await exited;
      rmSync(cwd, { recursive: true });
    },
  };
}
