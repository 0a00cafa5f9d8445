// Correcting the stats. It shares the chat commands' planner, and so loads much of the room's code.
import { randomUUID } from "node:crypto";
import { type Kind, matchTitle, planFor } from "../features/ledger/plan.ts";
import { inEnglish } from "../room/chat/texts.ts";
import type { Store } from "../storage/store.ts";

export async function matchLines(store: Store, limit: number): Promise<string[]> {
  return (await store.matches(limit)).map((match) => `${match.id}  ${matchTitle(match)}`);
}

export async function amend(store: Store, kind: Kind, words: string[], confirm = false): Promise<string[]> {
  const plan = await planFor(store, kind, words);
  if ("refusal" in plan) throw new Error(inEnglish(plan.refusal));
  if (confirm) {
    await store.amend(plan.request);
    await store.appendLog({
      id: randomUUID(),
      at: Date.now(),
      by: "host",
      action: kind,
      target: plan.subject,
      detail: "",
    });
  }
  // A running room may save another match before he confirms, and "last" would then be that one.
  const byId = kind === "void" && words[0] !== plan.subject ? ` Write ${plan.subject} in place of "${words[0]}".` : "";
  return [inEnglish(plan.description), confirm ? "Done." : `To do it, run the command again with --confirm.${byId}`];
}
