// Writes target/web/index.html: the page, with its style, its script and the machine all inside it.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const FOLDER = fileURLToPath(new URL(".", import.meta.url));
process.chdir(FOLDER);

/** @param {string} entry */
function bundled(entry) {
  return build({ absWorkingDir: FOLDER, entryPoints: [entry], bundle: true, minify: true, write: false, metafile: true, target: "es2022" });
}

/**
 * The licence of each package that is in the bundle, as a comment.
 * @param {string[]} inputs
 */
function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notice = (/** @type {string} */ folder) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}`;
  return `/*\n${[...packages].sort().map(notice).join("\n")}*/\n`;
}

const [script, style] = await Promise.all([bundled("script/main.js"), bundled("style/page.css")]);
/** @type {Record<string, string>} */
const parts = {
  style: style.outputFiles[0].text,
  // It is compressed before it is encoded, since a server's own compression does badly on base 64.
  machine: gzipSync(readFileSync("../target/web-bindings/beebtrack_bg.wasm"), { level: 9 }).toString("base64"),
  script: licences(Object.keys(script.metafile.inputs)) + script.outputFiles[0].text,
};
const page = readFileSync("page.html", "utf8").replace(/\/\* include (\w+) \*\//g, (_, name) => parts[name]);
mkdirSync("../target/web", { recursive: true });
writeFileSync("../target/web-bindings/index.html", page);
renameSync("../target/web-bindings/index.html", "../target/web/index.html");
