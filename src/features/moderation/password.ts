import { folded, MAX_PASSWORD_LENGTH, optional, type PluginRoom, plainText, remainder } from "../../room/plugin.ts";
import { messages } from "./messages.ts";

interface KeptPassword {
  password: string;
  /** The `password` setting at the time. Changing that is the way back in for an owner who has forgotten this one. */
  insteadOf: string | null;
}

/** A password that was set in chat holds after a restart, in the room of that name. */
export async function keepPassword(room: PluginRoom): Promise<void> {
  const key = `password ${plainText(room.settings.roomName)}`;
  const insteadOf = room.settings.password;
  const keep = (kept: KeptPassword | null): void => void room.data.set(key, kept, { isPrivate: true });

  room.command({
    name: "password",
    translations: { es: "contraseña", pt: "senha", tr: "şifre" },
    role: "admin",
    args: { password: optional(remainder("password|off")) },
    help: messages.passwordHelp(),
    run({ player }, { password = "off" }) {
      if (password.length > MAX_PASSWORD_LENGTH) return messages.passwordTooLong({ most: MAX_PASSWORD_LENGTH });
      const isOff = folded(password) === "off";
      room.host.setPassword(isOff ? null : password);
      keep(isOff ? null : { password, insteadOf });
      room.record(player, "password", "", isOff ? "removed" : "set");
      return isOff ? messages.passwordOff() : messages.passwordOn();
    },
  });

  // With the database down, only a private value that exists can be read.
  const kept = await room.data.get<KeptPassword>(key).catch(() => undefined);
  if (!kept) return;
  if (kept.insteadOf !== insteadOf) return keep(null);
  room.host.setPassword(kept.password);
  room.alert("keptPassword", messages.passwordKept());
}
