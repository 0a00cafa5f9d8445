import { lookup } from "node:dns/promises";
import timers from "node:timers";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Pilot } from "../robocup/connection.ts";
import type { RoboCupBody } from "../robocup/robocup-body.ts";
import { fieldSquad } from "../robocup/squad.ts";
import { teamPlayer } from "../robocup/team-player.ts";
import { RemoteHuman } from "../server/playground/remote-human.ts";
import { servePlayground } from "../server/playground/server.ts";
import { clockOn } from "../storage/clock.ts";
import { playgroundPort } from "./play.ts";
import { type Terminal, wholeNumber } from "./terminal.ts";

const DEFAULT_SERVER = { host: "127.0.0.1", port: 6000 };
const MOST_WARNINGS = 10;

interface Options {
  server: typeof DEFAULT_SERVER;
  team: string;
  players: number;
  human?: true;
  port: number;
}

export function robocupCommand(terminal: Terminal): Command {
  return new Command("robocup")
    .addOption(
      new Option("--server <host:port>", "where the server listens")
        .argParser(serverAddress)
        .default(DEFAULT_SERVER, "127.0.0.1:6000"),
    )
    .option("--team <name>", "the team's name", teamName, "Touchline")
    .option("--players <count>", "how many players to field", wholeNumber(1, 11), 11)
    .option("--human", "hand the first player to the playground's mouse and keys")
    .addOption(playgroundPort())
    .action((options: Options) => (options.human ? playWithHuman : play)(options, terminal));
}

async function playWithHuman(options: Options, terminal: Terminal): Promise<void> {
  const human = new RemoteHuman();
  const playground = await servePlayground({ port: options.port, onSocket: (socket) => human.connect(socket) });
  terminal.err.write(`Open ${playground.url}/ to play.\n`);
  await play(options, terminal, human).finally(playground.close);
}

async function play({ server, team, players }: Options, terminal: Terminal, human?: RemoteHuman): Promise<void> {
  const clock = clockOn<NodeJS.Timeout>(timers, Date.now);
  const log = (line: string): unknown => terminal.err.write(`${line}\n`);
  const bodies: RoboCupBody[] = [];
  const pilotFor = (body: RoboCupBody): Pilot => {
    bodies.push(body);
    log(`${team} ${body.shirt.number} is on the ${body.shirt.side === "l" ? "left" : "right"}.`);
    return human && bodies.length === 1 ? human.pilotFor(body) : teamPlayer(body, players);
  };
  const entry = { address: await addressOf(server.host), port: server.port, team, clock, pilotFor };
  await fieldSquad({ ...entry, warn: atMost(MOST_WARNINGS, log) }, players, terminal.interrupted());
  const score = bodies[0]?.referee.score;
  if (score) terminal.out.write(`${team} ${score.ours}, opponents ${score.theirs}\n`);
}

/** The server speaks IPv4 only. */
async function addressOf(host: string): Promise<string> {
  const found = await lookup(host, 4).catch(() => undefined);
  if (!found) throw new Error(`Cannot find the address of ${host}. Check the name given to --server.`);
  return found.address;
}

/** Eleven players hear ten cycles a second, so one fault could fill the screen. */
function atMost(lines: number, log: (line: string) => void): (line: string) => void {
  let count = 0;
  return (line) => {
    count++;
    if (count <= lines) log(line);
    else if (count === lines + 1) log("Further warnings are not shown.");
  };
}

function serverAddress(text: string): Options["server"] {
  const [, host, port = DEFAULT_SERVER.port] = /^([\w.-]+)(?::(\d+))?$/.exec(text.trim()) ?? [];
  if (host && Number(port) >= 1 && Number(port) <= 65535) return { host, port: Number(port) };
  throw new InvalidArgumentError(
    "It takes a host name or IPv4 address and a port from 1 to 65535, as in 127.0.0.1:6000.",
  );
}

function teamName(text: string): string {
  if (/^[\w-]{1,15}$/.test(text)) return text;
  throw new InvalidArgumentError("It takes 1 to 15 letters (A to Z), digits, - or _.");
}
