import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "rolldown";
import { minify } from "terser";

/** The minifier leaves Lit's templates alone, and the script has a budget. */
const squeezeTemplates = {
  name: "squeeze-templates",
  transform: (code, id) =>
    /board.src/.test(id)
      ? code
          .replace(/unsafeCSS\(`.*`/s, (css) =>
            css
              .replace(/\s+/g, " ")
              .replace(/ ?([{};,]) ?|(:) /g, "$1$2")
              .replaceAll(";}", "}"),
          )
          .replace(/([>}])\n\s+(?=<|\$\{|[@\w-]+=\$)/g, "$1 ")
      : null,
};

/** Files that name what a page, or the engine's script, sees of this one. */
const INTERFACES = ["src/properties.ts", "src/events.ts", "../core/src/variant.ts", "../analysis/src/analyst.ts"];
const ALSO_PUBLIC = ["legalMoves", "goTo", "toRecord", "toSvg", "winChances"];

/** Words that are used often, and only inside. */
const ALSO_INNER = `geometry session selection faults gesture comments glyphs parent variations tokenizer defaults words
  refusals hand shapes remark around allowed squares mover navigate commit attempt follow refuse redraw choose pointed
  focused hops reached fetched playable messages leave slide account rejoin withdraw unmake attach tree changes colour refusal standing retrace wrapped variation`.split(
  /\s+/,
);

const CAMEL_CASE = /\b[a-z]+[A-Z]\w*/g;
/** A member of one of our own classes or interfaces. The keys of an options object for the browser are not. */
const DECLARED_MEMBER = /(?<=^ {2}(?:(?:private|readonly|get) )*\*?)[a-z]+[A-Z]\w*(?=[?:( ])/gm;

/** The properties that only this script uses, which can therefore be shortened. */
function innerNames(moduleIds) {
  const namesIn = (files, pattern) => files.flatMap((file) => readFileSync(file, "utf8").match(pattern) ?? []);
  const files = moduleIds.filter((id) => !id.startsWith("\0"));
  const libraries = files.filter((file) => file.includes("node_modules"));
  const kept = new Set([...namesIn([...libraries, ...INTERFACES], CAMEL_CASE), ...ALSO_PUBLIC]);
  const inner = namesIn(files, DECLARED_MEMBER).filter((name) => !kept.has(name));
  return new RegExp(`^(${[...new Set([...inner, ...ALSO_INNER])].join("|")})$`);
}

// A classic script, since module scripts do not load from file://.
const { output } = await build({
  input: "src/index.ts",
  write: false,
  preserveEntrySignatures: false,
  plugins: [squeezeTemplates],
  // The element takes only texts, so no stranger's value reaches core.
  treeshake: { manualPureFunctions: ["checkArgument"] },
  resolve: { conditionNames: ["halma-embed", "browser", "import", "default"] },
  output: { format: "iife", minify: true },
});
const { code } = await minify(output[0].code, {
  ecma: 2022,
  compress: { passes: 2, unsafe_arrows: true },
  mangle: { properties: { regex: innerNames(output[0].moduleIds) } },
  // In ASCII, the script reads the same whatever encoding a page declares.
  format: { ascii_only: true, comments: false, preamble: "/*! Halma, MIT. With Lit, (c) Google LLC, BSD-3-Clause. */" },
});

rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });
writeFileSync("dist/halma-board.js", code);

const engine = readFileSync(createRequire(import.meta.url).resolve("@halma/analysis/halma-engine.js"), "utf8");
writeFileSync("dist/halma-engine.js", engine);
writeFileSync("dist/halma-board.all.js", engine + code);
