/** What `halma/board` is, from the root of the installed package. */
const SHIPPED_MODULE = "dist/lib/board.js";

/** The sources are not shipped, so the manifest describes the one module that is. */
const asShipped = {
  name: "as-shipped",
  packageLinkPhase({ customElementsManifest: manifest }) {
    const element = manifest.modules.flatMap((module) => module.declarations).find(({ name }) => name === "HalmaBoard");
    element.superclass = { name: "LitElement", package: "lit" };
    for (const entry of [...element.members, ...element.attributes]) delete entry.inheritedFrom;
    const declaration = { name: element.name, module: SHIPPED_MODULE };
    const exports = [
      { kind: "js", name: element.name, declaration },
      { kind: "custom-element-definition", name: element.tagName, declaration },
    ];
    manifest.modules = [{ kind: "javascript-module", path: SHIPPED_MODULE, declarations: [element], exports }];
  },
};

export default {
  globs: ["src/halma-board.ts", "src/properties.ts"],
  outdir: "dist",
  litelement: true,
  packagejson: false,
  quiet: true,
  plugins: [asShipped],
};
