import { describe, expect, test } from "vitest";
import { UNPLACED } from "../../../src/ui/settings-form/fields.ts";
import { settingsIn } from "../../../src/ui/settings-form/room-script.ts";
import { browserSuite, eventually } from "../../support/browser-suite.ts";
import { skipBrowser } from "../../support/chromium.ts";

const STADIUM = `\ufeff// Saved on Windows\r\n{ name: "</script> 'Yard' 🏟", width: 300, height: 150, bg: { color: "123456" },\r\n}`;

/** How the first release's script begins, as an admin edited it. */
const RELEASED = `// Touchline, a complete Haxball room (MIT licence). Edit the settings, then paste this whole file
{
const settingsBlock = {
  roomName: "Old room",
  teamSize: 4,         // 1 to 11 a side
  teams: "Picks",      // "rotation" (winners stay), "picks" (captains) or "balanced" (by rating)
  stadiums: { 1: "small", 3: String.raw\`{ name: "Yard", bg: {} }\` },
  owners: ["${"a".repeat(43)}"],
  discord: { reports: "https://example.test/hook" },
};
// End of the settings.
"use strict";(()=>{globalThis.hasRun=true})();
}`;

test("every setting has its own place in the form", () => {
  expect(UNPLACED).toEqual([]);
});

describe.skipIf(skipBrowser)("the settings form", () => {
  const open = browserSuite();

  async function form() {
    const tab = await open.playground();
    await tab.pause();
    await tab.view("Settings");
    const field = (label) => tab.page.getByLabel(label, { exact: true }).last();
    return {
      ...tab,
      field,
      copied: async () => settingsIn(await tab.copy("Copy room script")).settings,
      /** Presses a button that adds a row, if one is named, and fills the fields. */
      async fill(texts, adder) {
        if (adder) await tab.button(adder).click();
        for (const [label, text] of Object.entries(texts)) await field(label).fill(text);
      },
    };
  }

  test("settings are checked as they are typed", async () => {
    const { page, sees, button, choose } = await form();
    for (const [label, wrong, advice, right] of [
      ["Players a side", "12", "a whole number from 1 to 11", "4"],
      ["Score limit", "", "a whole number from 0 to 99", "0"],
      ["Room name", " ", "text of 1 to 40 characters", "Ours"],
      ["Owners", `${"a".repeat(43)} me`, "Entry 2 is not right.", `"${"a".repeat(43)}",\r\n${"b".repeat(43)}\n`],
      ["Match reports", "discord.com/api", "Match reports must be an address", ""],
      ["Latitude", "52.5", "Country is missing.", ""],
      ["Room name", "𝐓".repeat(21), "emoji and styled letters count double", "Ours"],
    ]) {
      await page.getByLabel(label, { exact: true }).fill(wrong);
      await sees(advice);
      expect(await button("Copy room script").isDisabled()).toBe(true);
      await page.getByLabel(label, { exact: true }).fill(right);
      await eventually(() => button("Copy room script").isEnabled()).toBe(true);
    }
    await page.getByLabel("Most players").fill("6");
    await sees(/maxPlayers.*6/);
    await choose("Load a .hbs file", "broken.hbs", "{ segments: [{ v0: 9, v1: 0 }] }");
    await sees("broken.hbs is not a stadium that the game can load: bg is missing");
  });

  test("the copied script, with quotes, </script> and emoji in its settings, runs on the official host", async () => {
    const { page, button, choose, copy, download } = await form();
    const [roomName, password] = [`"Bob's" </script> ⚽🏳️‍🌈 \${x} $& \\`, "`*/ <!-- 🔑"];
    await page.getByLabel("Room name").fill(roomName);
    await page.getByLabel("Password").fill(password);
    await page.getByLabel("Score limit").fill("7");
    await page.getByLabel("Language", { exact: true }).selectOption("es");
    await choose("Load a .hbs file", "yard.hbs", STADIUM);
    await button("Use it for these").click();
    const script = await copy("Copy room script");
    expect(`${(await download("Download")).bytes}`).toBe(script);
    expect(script).not.toContain("</script");

    await button("Try here").click();
    const corner = () =>
      page.locator("canvas").evaluate((it) => [...it.getContext("2d").getImageData(20, 20, 1, 1).data]);
    await eventually(corner).toEqual([0x12, 0x34, 0x56, 255]);

    const headless = await open.headless();
    await headless.start(undefined, script);
    await headless.join("Ann", "Bob");
    await headless.seconds(5);
    await headless.sees("</script> 'Yard' 🏟");
    expect(await headless.page.evaluate(() => host.config)).toMatchObject({ roomName, password });
    expect(await headless.page.evaluate(() => host.room.getScores().scoreLimit)).toBe(7);
    expect(await headless.page.evaluate(() => guests.Ann.heard[0].text)).toContain("¡");
  });

  test("a Spanish futsal room with its own words and kits is made, pasted and played", async () => {
    const { button, field, fill, copy } = await form();
    await button("Futsal").click();
    await field("Language").selectOption("es");
    await fill({ "Room name": "Futsal de Ñandú", "Score limit": "1", Welcome: "¡Bienvenido, {name}! Lee !reglas" });
    await fill({ Command: "!reglas", Answer: "1. Respeto\n2. Sin <spam>" }, "Add a command");
    await fill({ Command: "discord", Answer: "Únete: discord.gg/nandu" }, "Add a command");
    await fill({ "Kit name": "Fuego", Colours: "/colors red 60 FFFFFF D7263D 8F1424" }, "Add a kit");
    await fill({ "Kit name": "Río", "Stripe 1": "#1040ff", "Stripe 2": "#1040ff", "Stripe 3": "#1040ff" }, "Add a kit");
    await field("Each match draws from").selectOption("own");
    await fill({ "Banned words": "tonto, patán\nfeo" });
    const script = await copy("Copy room script");

    const room = await open.headless();
    await room.loadHost();
    await room.page.evaluate(() => {
      const { HBInit } = window;
      window.worn = {};
      window.HBInit = (config) => {
        const made = HBInit(config);
        const { setTeamColors } = made;
        const wear = (team, ...kit) => {
          worn[team] = kit;
          setTeamColors(team, ...kit);
        };
        return Object.assign(made, { setTeamColors: wear });
      };
    });
    await room.paste(undefined, script);
    await room.page.evaluate(() => touchline.ready);
    await room.playMatch("Posesión");
    for (const line of ["!reglas", "!discord"]) await room.say("Ann", line);
    for (const line of ["eres un PATAN", "buen partido"]) await room.say("Bob", line);

    const heard = await room.page.evaluate(() => guests.Ann.heard.map(({ text }) => text).join("\n"));
    for (const text of [
      "¡Bienvenido, Ann! Lee !reglas",
      "1. Respeto\n2. Sin <spam>",
      "discord.gg/nandu",
      "buen partido",
    ]) {
      expect(heard).toContain(text);
    }
    expect(heard).not.toContain("PATAN");
    expect(await room.page.evaluate(() => worn)).toEqual({
      1: [60, 0xffffff, [0xd7263d, 0x8f1424]],
      2: [0, 0, [0x1040ff, 0x1040ff, 0x1040ff]],
    });
    await room.view("Partidos");
    await room.sees(/Futsal 2/);
  });

  test("he says which sizes each file is for", async () => {
    const { button, field, choose, copied } = await form();
    for (const [name, from, to] of [
      ["three", "3v3", "4v4"],
      ["classic", "1v1", "1v1"],
    ]) {
      await choose("Load a .hbs file", `${name}.hbs`, `{ name: "${name}", bg: {} }`);
      await field("Smallest match").selectOption(from);
      await field("Largest match").selectOption(to);
      await button("Use it for these").click();
    }
    const { stadiums, maps } = await copied();
    expect(stadiums).toEqual({ 1: "My classic", 2: "Classic", 3: "three", 5: "Big" });
    expect(Object.keys(maps)).toEqual(["three", "My classic"]);

    await button("Futsal").click();
    await choose("Load a .hbs file", "four.hbs", "{ name: 'four', bg: {} }");
    for (const end of ["Smallest match", "Largest match"]) await field(end).selectOption("4v4");
    await button("Use it for these").click();
    expect((await copied()).stadiums).toEqual({
      1: "Futsal 2",
      3: "Futsal 3",
      4: "four",
      5: "Futsal 5",
      7: "Futsal 7",
    });
  });

  test("an old script is read in without being run; its values outlast a reload, all but the token", async () => {
    const { page, view, sees, button, fill, choose, copied } = await form();
    await choose("Open your room.js", "notes.txt", "shopping list");
    await sees("notes.txt was not read: it has no Touchline settings.");
    await choose("Open your room.js", "room.js", `\ufeff${RELEASED.replaceAll("\n", "\r\n")}`);
    await eventually(() => page.getByRole("combobox", { name: "Teams" }).inputValue()).toBe("picks");
    expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
    await fill({ Token: "thr1.secret", Country: "de", Latitude: "52,5", Longitude: "-13" });
    await button("Real Soccer").click();
    await button("Undo").click();

    await page.reload();
    await view("Settings");
    expect(await copied()).toMatchObject({
      roomName: "Old room",
      teamSize: 4,
      teams: "Picks",
      mode: "football",
      stadiums: { 1: "small", 3: '{ name: "Yard", bg: {} }' },
      owners: ["a".repeat(43)],
      discord: { reports: "https://example.test/hook" },
      geo: { code: "de", lat: 52.5, lon: -13 },
      token: null,
    });
  });

  test("the password and webhooks are gone with the tab, and the next visit says so", async () => {
    const { page, view, sees, fill, copied } = await form();
    await fill({ "Room name": "Ours", Password: "hunter2", "Match reports": "https://example.test/hook" });
    expect(await copied()).toMatchObject({ password: "hunter2" });
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/hunter2|example\.test/);

    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await view("Settings");
    await sees("Your password and Discord webhooks are not remembered.");
    const { roomName, password, discord } = await copied();
    expect([roomName, password, discord]).toEqual(["Ours", null, {}]);
  });

  test("a league, changed messages and texts in two languages are made in the form", async () => {
    const { page, sees, button, field, fill, copied } = await form();
    await fill({ "League name": "Cup", "Minutes a half": "999" });
    await sees("Minutes a half must be at most");
    await fill({ "Minutes a half": "5" });
    await fill({ "Club name": "Lions", Players: "a".repeat(43), "Club kit": "lava" }, "Add a club");
    await fill({ "Club name": "Lions", Players: "b".repeat(43) }, "Add a club");
    await sees("Another row has this name.");
    expect(await button("Download").isDisabled()).toBe(true);
    await fill({ "Club name": "Wolves", Welcome: "Hi" });
    await button("Write in each language: Welcome").click();
    await page.getByRole("textbox", { name: "Türkçe" }).fill("Selam");
    await fill({ "Your text": "GOOOL {scorer}" }, "Change a message");
    await field("Message").selectOption("football.goal");
    await fill({ "Our command": "vote", "Other names": "Off" }, "Rename a command");
    await field("No ranks at all").check();
    const clubs = { Lions: { players: ["a".repeat(43)], kit: "lava" }, Wolves: { players: ["b".repeat(43)] } };
    expect(await copied()).toMatchObject({
      league: { name: "Cup", halfMinutes: 5, clubs },
      welcome: { en: "Hi", tr: "Selam" },
      texts: { "football.goal": "GOOOL {scorer}" },
      commands: { vote: false },
      tiers: [],
    });
  });

  test("each kind of room opens here", async () => {
    const { page, button } = await form();
    for (const [name, facts] of [
      ["Real Soccer", ["realSoccer", "rotation", "Real Soccer"]],
      ["Futsal", ["football", "rotation", "Futsal 2"]],
      ["League", ["football", "manual", expect.any(String)]],
    ]) {
      await page.getByRole("group", { name: "Start from" }).getByText(name).click();
      await button("Try here").click();
      const read = async () => {
        await sandbox.host.advance(4000);
        const { choices, stadium } = sandbox.room.view();
        return [choices.mode, choices.teams, stadium];
      };
      await eventually(() => page.evaluate(read)).toEqual(facts);
    }
  });
});
