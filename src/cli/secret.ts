import { Command } from "commander";
import { replaceSecret } from "../server/admin/secret.ts";
import type { Terminal } from "./terminal.ts";

export function secretCommand({ out, err }: Terminal): Command {
  return new Command("secret").action(async () => {
    out.write(`${await replaceSecret()}\n`);
    err.write("This is the panel's new secret. Save it: it is shown only now. Everyone must log in again.\n");
  });
}
