// The one script of the public site. It puts the viewer into a match's page, which is complete without it.
import { mountViewer } from "../replay/mount.tsx";
import { reportOf } from "../replay/report.tsx";

async function showReplay(element: HTMLElement): Promise<void> {
  const response = await fetch(element.dataset.replay ?? "");
  mountViewer(element, reportOf(await response.arrayBuffer()));
}

for (const element of document.querySelectorAll<HTMLElement>("[data-replay]")) {
  showReplay(element).catch(() => element.append(element.dataset.failure ?? ""));
}
