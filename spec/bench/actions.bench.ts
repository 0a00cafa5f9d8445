// What one disc costs while it senses, chases, dribbles and shoots. The figures include the engine's own ticks.
import { defaultStadium } from "../../src/engine/stadium/default-stadiums.ts";
import { scoreAlone } from "../support/lone-scorer.ts";

const FRAME_MICROSECONDS = 1e6 / 60;
const stadium = defaultStadium("Classic");

function measure(batch) {
  const start = process.cpuUsage();
  const attempts = Array.from({ length: 200 }, (_, seed) => scoreAlone(stadium, batch, seed));
  const { user, system } = process.cpuUsage(start);
  const total = (key) => attempts.reduce((sum, attempt) => sum + attempt[key], 0);
  const perCycle = (user + system) / (total("ticks") / batch);
  return {
    "ticks a cycle": batch,
    "µs a cycle": Math.round(perCycle),
    "three discs, % of a frame": +((300 * perCycle) / FRAME_MICROSECONDS).toFixed(2),
    "updates a second": +(total("updates") / (total("ticks") / 60)).toFixed(1),
    "seconds to score": +(total("ticks") / 60 / attempts.length).toFixed(1),
  };
}

measure(3);
console.table([1, 3].map(measure));
