import { CollisionFlags } from "../stadium/collision-flags.ts";
import { DEFAULT_DISC, type DiscProperties, type Goal, type Joint, type Stadium } from "../stadium/stadium.ts";
import { Agenda } from "./agenda.ts";
import { Disc } from "./disc.ts";
import { GoalLine } from "./goal-line.ts";
import { Link } from "./link.ts";
import type { Meeting } from "./meeting.ts";
import { wallMapOf } from "./wall-map.ts";

const JOINT_PASSES = 2;

const draft = new Disc(DEFAULT_DISC);

/**
 * Discs among a stadium's walls: the physics, with no players and no rules.
 * The tick's loops count by index, which is measurably faster than `for…of`.
 */
export class World {
  readonly discs: Disc[];
  /** The discs with the `kick` flag, in order. */
  kickable: readonly Disc[] = [];
  #scoring: readonly Disc[] = [];
  #moving: readonly Disc[] = [];
  #solid: readonly Disc[] = [];
  #links: readonly Link[] = [];
  #isEdited = false;
  readonly #start: readonly Disc[];
  readonly #agenda: Agenda;
  readonly #goalLines: readonly GoalLine[];
  readonly #joints: readonly Joint[];

  constructor(stadium: Stadium, { discs, joints }: Pick<Stadium, "discs" | "joints"> = stadium) {
    this.#agenda = new Agenda(wallMapOf(stadium));
    this.#goalLines = stadium.goals.map((goal) => new GoalLine(goal));
    this.#start = discs.map((properties) => new Disc(properties));
    this.discs = discs.map((properties) => new Disc(properties));
    this.#joints = joints;
    for (const end of joints.flatMap(({ d0, d1 }) => [d0, d1])) if (end < discs.length) this.discs[end].isDriven = true;
    this.#survey();
  }

  /** Adds a player's disc. */
  add(properties: DiscProperties): Disc {
    const disc = new Disc(properties);
    disc.isDriven = true;
    this.discs.push(disc);
    this.#survey();
    return disc;
  }

  remove(disc: Disc): void {
    this.discs.splice(disc.index, 1);
    this.#survey();
  }

  set(disc: Disc, source: Disc): void {
    const { cGroup, isSolid } = disc;
    disc.copyFrom(source);
    this.#isEdited = true;
    if (disc.cGroup !== cGroup || disc.isSolid !== isSolid || (disc.isSkipped && !disc.isFixed)) this.#survey();
  }

  change(disc: Disc, changes: Partial<DiscProperties>): void {
    draft.copyFrom(disc);
    draft.change(changes);
    this.set(disc, draft);
  }

  /** Puts the first `count` discs back as the stadium has them. */
  restore(count = this.#start.length): void {
    for (let index = 0; index < count; index++) this.set(this.discs[index], this.#start[index]);
  }

  copyFrom(source: World): void {
    while (this.discs.length > source.discs.length) this.remove(this.discs[this.discs.length - 1]);
    while (this.discs.length < source.discs.length) this.add(DEFAULT_DISC);
    for (const disc of this.discs) this.set(disc, source.discs[disc.index]);
  }

  step(): void {
    if (this.#isEdited) this.#followEdits();
    this.#moveDiscs();
    this.#collide();
    if (this.#links.length > 0) this.#pullJoints();
  }

  /** The goal whose line a scoring disc crossed in the last step. Editing a disc wipes its trail, so ask first. */
  crossedGoal(): Goal | null {
    const scoring = this.#scoring;
    const lines = this.#goalLines;
    for (let place = 0; place < scoring.length; place++) {
      for (let line = 0; line < lines.length; line++)
        if (lines[line].isCrossedBy(scoring[place])) return lines[line].goal;
    }
    return null;
  }

  #moveDiscs(): void {
    const moving = this.#moving;
    for (let place = 0; place < moving.length; place++) {
      const disc = moving[place];
      if (!disc.move()) this.#follow(disc);
    }
  }

  #collide(): void {
    const { end } = this.#agenda;
    for (let meeting = end.next; meeting !== end; meeting = meeting.next) {
      const { a, b, wall } = meeting;
      if (wall === null) {
        if (meeting.collideDiscs() && (a.hasStrayed || b.hasStrayed)) meeting = this.#followPush(meeting);
      } else if (wall.repel(a) && a.hasStrayed) meeting = this.#followPush(meeting);
    }
  }

  /** Returns the meeting to go on from, in the agenda as it then is. */
  #followPush({ a, b, turn }: Meeting): Meeting {
    this.#follow(a);
    this.#follow(b);
    return this.#agenda.lastBefore(turn + 1);
  }

  #pullJoints(): void {
    const links = this.#links;
    for (let pass = 0; pass < JOINT_PASSES; pass++) {
      for (let place = 0; place < links.length; place++) links[place].pull();
    }
  }

  #followEdits(): void {
    for (const disc of this.#solid) this.#follow(disc);
    this.#isEdited = false;
  }

  /** Must come between any change of a disc's position and its next collision. */
  #follow(disc: Disc): void {
    if (disc.hasStrayed && disc.isSolid) this.#agenda.list(disc, this.#solid);
  }

  /** Numbers the discs and sorts them by what they can do, so that each phase visits only its own. */
  #survey(): void {
    const { discs } = this;
    for (const [index, disc] of discs.entries()) {
      disc.index = index;
      disc.isSkipped = disc.isFixed;
      disc.anchorX = Infinity;
    }
    this.#agenda.clear();
    this.kickable = discs.filter((disc) => disc.cGroup & CollisionFlags.kick);
    this.#scoring = discs.filter((disc) => disc.cGroup & CollisionFlags.score);
    this.#moving = discs.filter((disc) => !disc.isSkipped);
    this.#solid = discs.filter((disc) => disc.isSolid);
    // A stadium in a recording may join a disc to a player's, which is there only while he is.
    this.#links = this.#joints.flatMap((joint) => (discs[joint.d0] && discs[joint.d1] ? new Link(joint, discs) : []));
    this.#isEdited = true;
  }
}
