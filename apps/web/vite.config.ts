import { defineConfig } from "vite";
import { gatherLicences, writeLicences } from "../../tools/package/licences.mjs";
import { offline } from "./offline/plugin.js";

export default defineConfig({
  // Relative addresses let the built app live under any path.
  base: "./",
  plugins: [offline(), gatherLicences(), { name: "licences", writeBundle: ({ dir = "dist" }) => writeLicences(dir) }],
  worker: { format: "es", plugins: () => [gatherLicences()] },
  build: {
    // Browsers with :has() and light-dark() of their own. A stand-in would not follow the theme that the visitor chooses.
    cssTarget: ["chrome123", "firefox121", "safari17.5"],
    // Even a small book stays a file of its own.
    assetsInlineLimit: (path) => (path.endsWith(".json") ? false : undefined),
    rolldownOptions: { input: ["index.html", "embedding.html"] },
  },
});
