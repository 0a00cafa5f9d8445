import { START_DATE, testRoom } from "./room.ts";

export const HOME = "198.51.100.7";

/** Owner, Admin, Admin2, Mod and Pest, who lives at HOME. */
export async function staffedRoom(settings = {}) {
  const t = await testRoom(settings);
  const [Owner, Admin, Admin2, Mod] = await t.joinAll("Owner", "Admin", "Admin2", "Mod");
  const Pest = await t.host.join("Pest", { ip: HOME });
  for (const line of ["Admin admin", "Admin2 ADMIN", "Mod moderator"]) await t.say(Owner, `!role ${line}`);
  const hasFlag = ({ id }) => t.host.room.getPlayer(id).admin;
  const reload = (minutes = 0) => testRoom(settings, { store: t.store, startDate: START_DATE + minutes * 60_000 });
  return { ...t, Owner, Admin, Admin2, Mod, Pest, hasFlag, reload };
}
