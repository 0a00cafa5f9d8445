import { Connection, type Entry } from "./connection.ts";

/**
 * Sends players on one after another, so that their numbers are in order, and keeps them there until the match ends
 * or `stop` resolves. If one is refused or cut off, all leave.
 */
export async function fieldSquad(entry: Entry, players: number, stop: Promise<void>): Promise<void> {
  const connections: Connection[] = [];
  const endings = (): Promise<void>[] => connections.map(({ ended }) => ended);
  const stopped = stop.then(() => "stopped");
  try {
    while (connections.length < players) {
      const connection = new Connection(entry);
      connections.push(connection);
      if ((await Promise.race([stopped, connection.joined, ...endings()])) === "stopped") return;
    }
    await Promise.race([stopped, Promise.all(endings())]);
  } finally {
    for (const connection of connections) connection.leave();
    await Promise.allSettled(endings());
  }
}
