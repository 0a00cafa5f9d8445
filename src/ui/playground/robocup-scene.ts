import type { Seen, SeenPlayer } from "../../agents/body.ts";
import { parseStadium } from "../../engine/stadium/parse-stadium.ts";
import { scaled } from "../../engine/vector.ts";
import { goalOf, HALF_LENGTH, HALF_WIDTH } from "../../robocup/landmarks.ts";
import type { Senses } from "../../robocup/senses.ts";
import type { Figure, Scene } from "../pitch/scene.ts";

export const UNITS_A_METRE = 10;
/** In units: several times life size, at which they would be specks. */
const RADIUS = { player: 11, ball: 6 };
const CENTRE_CIRCLE_METRES = 9.15;
const NET_DEPTH = 22;
const MARGIN = 40;
const KITS = {
  left: { angle: 0, textColor: 0xffffff, colors: [0xe56e56] },
  right: { angle: 0, textColor: 0xffffff, colors: [0x5689e5] },
};

const [width, height] = [HALF_LENGTH * UNITS_A_METRE, HALF_WIDTH * UNITS_A_METRE];

const netCorners = (["l", "r"] as const).flatMap((side) => {
  const [top, bottom] = goalOf(side).map((post) => scaled(post, UNITS_A_METRE));
  const x = top.x + Math.sign(top.x) * NET_DEPTH;
  return [top, { x, y: top.y }, { x, y: bottom.y }, bottom];
});

const stadium = parseStadium(
  JSON.stringify({
    name: "RoboCup",
    width: width + MARGIN,
    height: height + MARGIN,
    bg: { type: "grass", width, height, kickOffRadius: CENTRE_CIRCLE_METRES * UNITS_A_METRE },
    ballPhysics: { radius: RADIUS.ball },
    vertexes: netCorners,
    segments: [0, 1, 2, 4, 5, 6].map((corner) => ({ v0: corner, v1: corner + 1 })),
  }),
);

/** The pitch as the player believes it to be. */
export function sceneOf(senses: Senses | null): Scene {
  if (!senses) return { stadium, discs: [], figures: [] };
  const { shirt, posture, viewAngle, sight } = senses;
  const [ours, theirs] = shirt.side === "l" ? [KITS.left, KITS.right] : [KITS.right, KITS.left];
  const you = { ...figureOf({ ...posture, age: 0, id: shirt.number }, ours), isYou: true };
  return {
    stadium,
    discs: sight.ball ? [{ ...stadium.discs[0], ...placeOf(sight.ball) }] : [],
    figures: [
      ...sight.teammates.map((player) => figureOf(player, ours)),
      ...sight.opponents.map((player) => figureOf(player, theirs)),
      you,
    ],
    cone: { x: you.x, y: you.y, heading: posture.heading, angle: viewAngle },
  };
}

const placeOf = ({ position, age }: Seen): Pick<Figure, "x" | "y" | "isGuess"> => ({
  ...scaled(position, UNITS_A_METRE),
  isGuess: age > 0,
});

const figureOf = (player: SeenPlayer, kit: Figure["kit"]): Figure => ({
  ...placeOf(player),
  radius: RADIUS.player,
  kit,
  mark: `${player.id ?? ""}`,
  name: "",
});
