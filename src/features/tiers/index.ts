import * as v from "valibot";
import {
  definePlugin,
  joined,
  type Player,
  playerText,
  type Text,
  wholeBetween,
  yesOrNoSetting,
} from "../../room/plugin.ts";
import { messages } from "./messages.ts";

interface Tier {
  name: Text;
  badge: string;
  /** The least rating. */
  from: number;
}

/** Everyone starts at 1000. */
const OUR_TIERS: readonly Tier[] = [
  { name: messages.bronze(), badge: "🥉", from: 0 },
  { name: messages.silver(), badge: "🥈", from: 950 },
  { name: messages.gold(), badge: "🥇", from: 1100 },
  { name: messages.platinum(), badge: "💠", from: 1250 },
  { name: messages.diamond(), badge: "💎", from: 1400 },
  { name: messages.legend(), badge: "👑", from: 1600 },
];

/** Those without a tier are tagged too, or they could put a badge into their name. */
const NO_TIER_TAG = "🌱";
/** The host cuts an avatar here. */
const AVATAR_UNITS = 2;

const tierSchema = v.strictObject({
  name: playerText,
  badge: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(12)), ""),
  from: wholeBetween(0, 9999),
});

const titleOf = ({ badge, name }: Tier): Text => joined([badge, name], " ");

/** Names and badges for stretches of the rating. */
export const tiers = definePlugin({
  name: "tiers",
  messages,
  settings: {
    tiers: {
      default: null,
      takes: 'a list such as [{ name: "Pro", badge: "🔥", from: 1200 }]; [] is none, and null is ours',
      schema: v.nullable(v.array(tierSchema)),
    },
    tierAvatars: yesOrNoSetting(false),
    tierTags: yesOrNoSetting(false),
  },
  setup(room) {
    const { tierAvatars, tierTags } = room.settings;
    const ladder: Tier[] = (room.settings.tiers ?? OUR_TIERS).toSorted((a, b) => a.from - b.from);
    if (ladder.length === 0) return;
    const held = new WeakMap<Player, Tier | undefined>();

    const tierOf = (rating: number, placementLeft: number): Tier | undefined =>
      placementLeft > 0 ? undefined : ladder.findLast(({ from }) => from <= rating);

    function give(player: Player, tier: Tier | undefined): void {
      if (tier === held.get(player)) return;
      held.set(player, tier);
      const avatar = tier?.badge && tier.badge.length <= AVATAR_UNITS ? tier.badge : null;
      if (tierAvatars) room.host.setPlayerAvatar(player.id, avatar);
    }

    room.on("join", async ({ player }) => {
      // While the database is down he plays without his badge.
      const summary = player.auth && (await room.store.player(player.auth).catch(() => null));
      if (summary) give(player, tierOf(summary.rating, summary.placementLeft));
    });
    room.on("newRating", ({ player, change: { after, placementLeft }, notes }) => {
      const tier = tierOf(after, placementLeft);
      if (tier && tier.from > (held.get(player)?.from ?? -1)) notes.push(messages.promoted({ tier: titleOf(tier) }));
      give(player, tier);
    });
    room.on("playerCard", ({ summary, headline }) => {
      const tier = tierOf(summary.rating, summary.placementLeft);
      if (tier) headline.push(titleOf(tier));
    });
    if (!tierTags) return;
    room.on("publicChat", ({ player, text: words }) => {
      const tier = held.get(player);
      const tag = tier ? tier.badge || tier.name : NO_TIER_TAG;
      room.say(messages.taggedChat({ tag, name: player.label, words }), { tone: "chat" });
      return false;
    });
  },
});
