import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** CI never skips the browser tests: there a missing Chromium fails them. */
export const skipBrowser = chromiumPath === undefined && !process.env.CI;

export const launchOptions = {
  executablePath: chromiumPath,
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};
