// The one script of the public site. It puts the viewer into a match's page, which is complete without it.
import { analyseReplay } from "../../replay/analyse.ts";
import { readReplay } from "../../replay/recording.ts";
import { mount } from "../replay/mount.tsx";
import { Report } from "../replay/report.tsx";

async function showReplay(element: HTMLElement): Promise<void> {
  const replay = readReplay(await (await fetch(element.dataset.replay ?? "")).arrayBuffer());
  mount(element, <Report replay={replay} report={analyseReplay(replay)} />);
}

for (const element of document.querySelectorAll<HTMLElement>("[data-replay]")) {
  showReplay(element).catch(() => element.append(element.dataset.failure ?? ""));
}
