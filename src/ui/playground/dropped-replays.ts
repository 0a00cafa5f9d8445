import { checkFileSize } from "../../replay/recording.ts";
import { showOverPage } from "../replay/mount.tsx";
import { reportOf } from "../replay/report.tsx";

/** Shows any replay that is dropped on the page. */
export function acceptDroppedReplays(): void {
  // A file field takes its own drops.
  const isFile = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes("Files") === true &&
    !(event.composedPath()[0] as Element).matches?.("[type=file]");
  addEventListener("dragover", (event) => isFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !isFile(event) || event.defaultPrevented) return;
    event.preventDefault();
    void showOverPage(file.name, async () => {
      checkFileSize(file.size);
      return reportOf(await file.arrayBuffer());
    });
  });
}
