import { expect, test } from "vitest";
import { FEATURES } from "../../../src/features/index.ts";
import { inEnglish, LANGUAGES, placeholdersIn } from "../../../src/room/chat/texts.ts";
import { messagesOf } from "../../../src/room/settings.ts";
import { ROLE_NAMES } from "../../../src/storage/access.ts";
import { testRoom } from "../../support/room.ts";

const WRITTEN = "<!-- Written from the source: after a change, run `npm test -- command-page --update`. -->";

const cell = (text) => text.replaceAll("|", "\\|");
const code = (text) => `\`${cell(text)}\``;

test("the manual's command page is that of the table", async () => {
  const { commands, stats } = (await testRoom()).room;
  function row(command) {
    const names = [inEnglish(commands.usage(command)), ...command.aliases.map((alias) => `!${alias}`)];
    const translated = Object.entries(command.translations).map(
      ([language, name]) => `${language}: ${code(`!${name}`)}`,
    );
    return `| ${names.map(code).join(", ")} | ${cell(inEnglish(command.help))} | ${translated.join(", ")} |`;
  }
  const section = (name, role) => `## For ${name}s

| Command | Does | Also |
| --- | --- | --- |
${commands.list.flatMap((command) => (command.role === role ? row(command) : [])).join("\n")}
`;
  await expect(`# Chat commands

${WRITTEN}

Type a command in the game's chat. Only you see the command and its answer. Capital letters and extra spaces do not matter.

- **To name a player**, type his name, \`@Name_with_underscores\` or his \`#id\` from \`!list\`. If a name fits several players,
  the room lists their ids and does nothing.
- **To talk to your team**, type \`t text\`. **To talk to one player**, type \`@@Name text\`.
- **To use your own language**, type \`!lang es\`, \`pt\` or \`tr\`. The names in the column "Also" then work too.
- Each [role](moderation.md) also has the commands of the roles below it.

A category is one of ${stats.list.map(({ id }) => code(id)).join(", ")}. Its name in your language works too: \`!top goles\`.

${ROLE_NAMES.map(section).join("\n")}`).toMatchFileSnapshot("../../../docs/commands.md");
});

const messages = messagesOf(FEATURES);

test("the manual's page of texts is that of the source", () =>
  expect(`# Texts

${WRITTEN}

To change what the room says, find the message below. Put its key and your own text in the \`texts\` [setting](settings.md):

\`\`\`js
texts: {
  "football.goal": "GOOOL! {scorer} scores at {speed} km/h",
  "room.win": { es: "¡Gana {winner}! {score}", pt: "{winner} venceu! {score}" },
}
\`\`\`

The room fills in each word in \`{braces}\`. You may leave one out, but you cannot add a new one. A plain text is for every language.
An empty text, \`""\`, turns a message off.

| Key | In English |
| --- | --- |
${messages.map(({ key, wording }) => `| ${code(key)} | ${code(wording.en.replaceAll("\n", "\\n"))} |`).join("\n")}
`).toMatchFileSnapshot("../../../docs/texts.md"));

test("every message has a key of its own, and the same placeholders in every language", () => {
  expect(new Set(messages.map(({ key }) => key)).size).toBe(messages.length);
  const sameInAll = /^[^a-z]*(\{\w+\}[^a-z]*)*$|^\{count\} \w+$/i;
  const faults = messages.flatMap(({ key, wording }) => {
    const placeholdersOf = (language) =>
      placeholdersIn(wording[language] ?? wording.en)
        .sort()
        .join();
    const isMissing = (language) => wording[language] === undefined && !sameInAll.test(wording.en);
    return LANGUAGES.flatMap((language) =>
      isMissing(language) || placeholdersOf(language) !== placeholdersOf("en") ? `${key} ${language}` : [],
    );
  });
  expect(faults).toEqual([]);
});
