import { defineConfig } from "vite";

// Relative addresses let the built app live under any path.
export default defineConfig({ base: "./", build: { rolldownOptions: { input: ["index.html", "embedding.html"] } } });
