import { definePlugin } from "../../room/plugin.ts";
import { COURTS, fileOf } from "./stadiums.ts";

/** Five stadiums, and "Futsal" for the one that suits the number of players. */
export const futsal = definePlugin({
  name: "futsal",
  stadiums: {
    Futsal: Object.fromEntries(COURTS.map(({ from, name }) => [from, name])),
    ...Object.fromEntries(COURTS.map((court) => [court.name, () => fileOf(court)])),
  },
});
