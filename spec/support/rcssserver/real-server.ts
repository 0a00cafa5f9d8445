import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { signal } from "./signal.ts";
import { listen } from "./stand-in.ts";

export const hasRealServer = Boolean(process.env.RCSSSERVER);

async function freePorts(count) {
  const sockets = Array.from({ length: count }, () => createSocket("udp4").bind(0, "127.0.0.1"));
  await Promise.all(sockets.map((socket) => once(socket, "listening")));
  const ports = sockets.map((socket) => socket.address().port);
  await Promise.all(sockets.map((socket) => once(socket.close(), "close")));
  return ports;
}

/** Starts the binary that RCSSSERVER names, in synchronous mode and with a trainer, for the length of one test. */
export async function realServer(options = {}) {
  const [port, coach_port, olcoach_port] = await freePorts(3);
  const home = mkdtempSync(join(tmpdir(), "touchline-rcssserver-"));
  const settings = {
    port,
    coach_port,
    olcoach_port,
    coach_w_referee: true,
    synch_mode: true,
    game_logging: false,
    text_logging: false,
    ...options,
  };
  const flags = Object.entries(settings).map(([name, value]) => `server::${name}=${value}`);
  const server = spawn(resolve(process.env.RCSSSERVER), [...flags, "player::random_seed=1"], {
    cwd: home,
    env: { ...process.env, RCSS_CONF_DIR: home },
    stdio: "ignore",
  });
  await once(server, "spawn");
  const exited = once(server, "exit");
  onTestFinished(async () => {
    server.kill("SIGKILL");
    await exited;
    rmSync(home, { recursive: true });
  });
  const failed = exited.then(([code]) => Promise.reject(new Error(`rcssserver stopped with code ${code}`)));
  return { port, trainer: await Promise.race([trainerAt(coach_port), failed]) };
}

async function trainerAt(port) {
  const answered = signal();
  const socket = await listen((text, sender) => {
    if (text.startsWith("(init")) answered.fire(sender);
    if (text.startsWith("(think")) socket.send("(done)", sender);
  });
  // The server gives no sign that it is up, other than answering.
  const knocking = setInterval(() => socket.send("(init (version 19))", { address: "127.0.0.1", port }), 200);
  onTestFinished(() => clearInterval(knocking));
  const server = await answered.fired;
  clearInterval(knocking);
  return { send: (text) => socket.send(text, server) };
}
