import { existsSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, target: "es2022", logLevel: "warning" };
const forNode = { ...common, platform: "node", format: "esm", packages: "external", outdir: "dist" };

const targets = {
  worker: { ...forNode, entryPoints: { "sql-worker": "src/storage/sql/worker.ts" } },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(targets)) {
  if (Object.values(targets[name].entryPoints).every(existsSync)) await build(targets[name]);
}
