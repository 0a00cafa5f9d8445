/** A plugin's source, which is JavaScript and TypeScript alike. */
export const CHEERS = `{
  name: "cheers",
  setup(room) {
    const screamers = room.stat("screamers", "Screamers");
    room.on("goal", ({ team, scorer, assist, isOwnGoal, speed }) => { if (scorer && speed > 5) screamers.add(scorer); });
    room.command({
      name: "wave", help: "Waves at a player.", role: "player", args: { target: "player" },
      run({ player, reply }, { target }) { room.say(\`\${player.name} 👋\`, { to: target }); },
    });
  },
}`;
