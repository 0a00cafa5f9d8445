import type { PlayerPhysics } from "../stadium/stadium.ts";
import type { Side } from "../team.ts";
import type { Controls } from "./controls.ts";
import type { Disc } from "./disc.ts";
import { aimedKick, isInKickingReach } from "./kick.ts";

/** A player on the pitch. */
export interface Footballer {
  seat: number;
  side: Side;
  disc: Disc;
  controls: Controls;
}

/** Kicks every disc in reach, and tells whether there was one. */
export function kickAround(player: Footballer, kickable: readonly Disc[], physics: PlayerPhysics): boolean {
  let hasKicked = false;
  for (let place = 0; place < kickable.length; place++) {
    const ball = kickable[place];
    if (ball === player.disc || !isInKickingReach(player.disc, ball)) continue;
    kick(player, ball, physics);
    hasKicked = true;
  }
  return hasKicked;
}

function kick({ disc, controls }: Footballer, ball: Disc, physics: PlayerPhysics): void {
  const dx = ball.x - disc.x;
  const dy = ball.y - disc.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const nx = dx / distance;
  const ny = dy / distance;
  if (controls.aim) {
    const gain = aimedKick(disc, ball, physics, controls.aim);
    ball.xspeed += gain.x;
    ball.yspeed += gain.y;
  } else {
    ball.xspeed += nx * physics.kickStrength * ball.invMass;
    ball.yspeed += ny * physics.kickStrength * ball.invMass;
  }
  disc.xspeed -= nx * physics.kickback * disc.invMass;
  disc.yspeed -= ny * physics.kickback * disc.invMass;
}

/** How players run. Stadiums come in many shapes, and the tick is faster for reading these from one. */
export class Pace {
  acceleration = NaN;
  damping = NaN;
  kickingAcceleration = NaN;
  kickingDamping = NaN;

  constructor({ acceleration, damping, kickingAcceleration, kickingDamping }: PlayerPhysics) {
    Object.assign(this, { acceleration, damping, kickingAcceleration, kickingDamping });
  }
}
