import { distance, type Vector } from "../../engine/vector.ts";
import type { Body } from "../body.ts";
import type { Ends } from "./ends.ts";

/** Measured in contacts: a player whose centre is further behind the goal line is not in the net but past it... */
const NET_DEPTH = 1;
/** ...and he gives the posts this berth. */
const BERTH = 1.5;

/** The next stop on the way to a ball behind a goal: out of the net, wide of a post, then past it. Null once it is clear. */
export function wayRoundNet(body: Body, ball: Vector, ends: Ends): Vector | null {
  const end = ends.endBehind(ball);
  if (!end) return null;
  const { position } = body.senseBody();
  const contact = body.limits.contact / ends.length;
  const [line, outwards] = end === ends.own ? [0, -1] : [1, 1];
  const behind = outwards * (ends.depthOf(position) - line);
  const post = distance(end.middle, end.posts[0]) / ends.length;
  const [flank, ballFlank] = [ends.flankOf(position), ends.flankOf(ball)];
  const side = (Math.abs(flank) > post ? flank : flank + ballFlank) > 0 ? 1 : -1;
  const isPastPost = side * flank > post + contact / 2;
  if (behind > NET_DEPTH * contact || (isPastPost && side * ballFlank > post)) return null;

  const pointAt = (contacts: number, flank: number): Vector =>
    ends.pointAt(line + outwards * contacts * contact, flank);
  const wide = side * (post + BERTH * contact);
  const isInNet = behind > -contact / 2 && Math.abs(flank) < post;
  if (isInNet) return pointAt(-BERTH, 0);
  return pointAt(isPastPost ? 2 * NET_DEPTH : -BERTH, wide);
}
