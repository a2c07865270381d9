import { defineConfig } from "vite";
import { offline } from "./offline/plugin.js";

export default defineConfig({
  // Relative addresses let the built app live under any path.
  base: "./",
  plugins: [offline()],
  worker: { format: "es" },
  build: {
    // Browsers with light-dark() of their own. A stand-in would not follow the theme that the visitor chooses.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    rolldownOptions: { input: ["index.html", "embedding.html"] },
  },
});
