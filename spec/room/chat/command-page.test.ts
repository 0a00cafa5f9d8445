import { expect, test } from "vitest";
import { usageOf } from "../../../src/chat/command.ts";
import { COMMANDS } from "../../../src/chat/commands/index.ts";
import { en } from "../../../src/chat/languages/en.ts";
import { CATEGORIES } from "../../../src/stats/counters.ts";
import { ROLE_NAMES } from "../../../src/storage/access.ts";

const code = (text) => `\`${text.replaceAll("|", "\\|")}\``;

const row = (command) =>
  `| ${[usageOf(command), ...command.aliases.map((alias) => `!${alias}`)].map(code).join(", ")} | ${command.help(en).replaceAll("|", "\\|")} |`;

const section = (name, role) => `## For ${name}s

| Command | Does |
| --- | --- |
${COMMANDS.filter((command) => command.role === role)
  .map(row)
  .join("\n")}
`;

const page = `# Chat commands

<!-- Written from the command table: after a change, run \`npm test -- command-page --update\`. -->

Commands ignore letter case and stray spaces, and are never shown to the room. Each role has the commands of those below it.
A player is \`#id\`, \`@Name_with_underscores\` or a name; if that fits several, their ids are listed and nothing is done.
\`t text\` is team chat, and \`@@Name text\` a private message.

A category is one of ${CATEGORIES.map(code).join(", ")}.

${ROLE_NAMES.map(section).join("\n")}`;

test("the manual's command page is that of the table", () =>
  expect(page).toMatchFileSnapshot("../../../docs/commands.md"));
