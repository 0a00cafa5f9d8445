import * as v from "valibot";
import {
  type Actor,
  definePlugin,
  joined,
  type Player,
  type PluginRoom,
  playersCalled,
  refuse,
  remainder,
  roomMessages,
  type Text,
} from "../../room/plugin.ts";
import { NEWCOMER_SKILL } from "../../stats/rating.ts";
import type { Overview } from "../../storage/store.ts";
import { messages } from "./messages.ts";
import { KINDS, type Kind, type Plan, planFor, refusalIn } from "./plan.ts";

const CONFIRM_MS = 60_000;

/** What each of these requests answers. */
export interface LedgerAnswers {
  overview: Overview;
  /** What `confirm` will do when it is given this ticket. */
  plan: { ticket: string; description: string };
}

/** The owner's corrections to the stats: seasons, voids, merges and erasures. Each is described, and then confirmed. */
export const ledger = definePlugin({
  name: "ledger",
  messages,
  setup(room) {
    addCommands(room);
    addRequests(room);
  },
});

const planIn = (room: PluginRoom, kind: Kind, words: string[]): ReturnType<typeof planFor> =>
  planFor(room.store, kind, words, (typed) => playersCalled(room.players, typed));

function addCommands(room: PluginRoom): void {
  const asked = new WeakMap<Player, { plan: Plan; until: number }>();
  const common = { role: "owner", group: roomMessages.groupStats() } as const;

  async function ask(player: Player, kind: Kind, ...words: string[]): Promise<Text> {
    asked.delete(player);
    const plan = await planIn(room, kind, words);
    if ("refusal" in plan) return plan.refusal;
    asked.set(player, { plan, until: room.clock.now() + CONFIRM_MS });
    return joined([plan.description, messages.askToConfirm()], "\n");
  }

  room.command({
    ...common,
    name: "season",
    args: { name: "text" },
    help: messages.seasonHelp(),
    run: ({ player }, { name }) => ask(player, "season", name),
  });
  room.command({
    ...common,
    name: "void",
    args: { match: { ...remainder("match"), usage: "last|<match>" } },
    help: messages.voidHelp(),
    run: ({ player }, { match }) => ask(player, "void", match),
  });
  room.command({
    ...common,
    name: "merge",
    args: { old: "word", new: "text" },
    help: messages.mergeHelp(),
    run: ({ player }, words) => ask(player, "merge", words.old, words.new),
  });
  room.command({
    ...common,
    name: "erase",
    args: { player: "text" },
    help: messages.eraseHelp(),
    run: ({ player }, words) => ask(player, "erase", words.player),
  });
  room.command({
    ...common,
    name: "confirm",
    help: messages.confirmHelp(),
    async run({ player }) {
      const { plan, until = 0 } = asked.get(player) ?? {};
      asked.delete(player);
      if (!plan || room.clock.now() > until) return messages.nothingToConfirm();
      return (await carryOut(room, plan, player)) ?? messages.done();
    },
  });
}

function addRequests(room: PluginRoom): void {
  let shown: { ticket: string; plan: Plan } | undefined;
  room.request({ name: "overview", input: v.unknown(), run: () => room.store.overview() });
  room.request({
    name: "plan",
    input: v.object({
      kind: v.picklist(KINDS),
      words: v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.minLength(1)),
    }),
    async run({ kind, words }, _by, read) {
      const plan = await planIn(room, kind, words);
      if ("refusal" in plan) return refuse(plan.refusal);
      shown = { ticket: room.newId(), plan };
      return { ticket: shown.ticket, description: read(plan.description) };
    },
  });
  room.request({
    name: "confirm",
    input: v.string(),
    async run(ticket, by) {
      if (shown?.ticket !== ticket) return refuse(messages.nothingToConfirm());
      const { plan } = shown;
      shown = undefined;
      return refuse(await carryOut(room, plan, by));
    },
  });
}

/** Gives the reason if the store refuses after all. */
async function carryOut(room: PluginRoom, { request, subject }: Plan, by: Actor): Promise<Text | undefined> {
  const refusal = await room.store.amend(request).catch(refusalIn);
  if (refusal) return refusal;
  room.record(by, Object.keys(request)[0], subject);
  if ("season" in request) room.say(messages.seasonBegun({ name: request.season }), { tone: "good" });
  if ("void" in request) room.say(messages.voided());
  // The room splits its teams by the ratings that it read when each player joined.
  for (const player of room.players.list) {
    if (player.auth) player.skill = (await room.store.player(player.auth))?.skill ?? NEWCOMER_SKILL;
  }
  return undefined;
}
