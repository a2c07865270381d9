export default {
  globs: ["src/halma-board.ts", "src/properties.ts", "src/index.ts"],
  outdir: "dist",
  litelement: true,
  packagejson: false,
  quiet: true,
};
