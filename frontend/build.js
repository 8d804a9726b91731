// Writes the committed bundle; with --check, fails when it differs from the source.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const folder = new URL("../custom_components/brain/www/", import.meta.url);
const bundle = new URL("brain.js", folder);

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["src/main.ts"],
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  write: false,
});
const built = outputFiles[0].text;

if (!process.argv.includes("--check")) {
  await mkdir(folder, { recursive: true });
  await writeFile(bundle, built);
} else if (built !== (await readFile(bundle, "utf8").catch(() => null))) {
  console.error("The bundle is stale. Run: npm --prefix frontend run build");
  process.exitCode = 1;
}
