// React, with types and Vite, is in tarball.spec.ts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { build } from "rolldown";
import { compile } from "svelte/compiler";
import { clickSquares, test } from "../../packages/board/test/page.js";
import { root } from "../bootstrap/processes.mjs";

const SVELTE = `<script>let controls = $state(false); let log = $state("");</script>
  <halma-board variant="8x8" {controls} diagram="false" coordinates onhalma-move={({ detail }) => { log += detail.move; }}></halma-board>
  <button onclick={() => { controls = !controls; }}>Toggle</button><output>{log}</output>`;

const APPS = {
  React: `import { createElement as h, useState } from "react";
    import { createRoot } from "react-dom/client";
    function App() {
      const [controls, setControls] = useState(false);
      const [log, setLog] = useState("");
      const props = { variant: "8x8", controls, diagram: "false", coordinates: true, "onhalma-move": ({ detail }) => setLog(log + detail.move) };
      return h("div", null, h("halma-board", props), h("button", { onClick: () => setControls(!controls) }, "Toggle"), h("output", null, log));
    }
    createRoot(app).render(h(App));`,
  Vue: `import { createApp } from "vue/dist/vue.esm-browser.prod.js";
    createApp({
      data: () => ({ controls: false, log: "" }),
      compilerOptions: { isCustomElement: (tag) => tag === "halma-board" },
      template: '<halma-board variant="8x8" :controls="controls" diagram="false" coordinates @halma-move="log += $event.detail.move" /><button @click="controls = !controls">Toggle</button><output>{{ log }}</output>',
    }).mount(app);`,
  Svelte: `import { mount } from "svelte";
    ${compile(SVELTE, { name: "App" }).js.code}
    mount(App, { target: app });`,
};

for (const [name, source] of Object.entries(APPS)) {
  test(`${name} turns its switches on and off, whether the element is defined first or last`, async ({
    page,
    site,
  }) => {
    const input = test.info().outputPath("app.js");
    writeFileSync(input, source);
    const resolve = { modules: [join(root, "tools/node_modules"), "node_modules"] };
    const { output } = await build({ input, resolve, platform: "browser", write: false, output: { format: "esm" } });
    site.files.set("app.js", output[0].code);
    const app = '<div id="app"></div><script type="module" src="app.js"></script>';
    for (const isLate of [false, true]) {
      await site.open(app, isLate ? "recorder.js" : "halma-board.js");
      await expect(page.getByText("Toggle")).toBeVisible();
      if (isLate) await page.addScriptTag({ url: "halma-board.js" });
      await clickSquares(page, "b1", "d3");
      await expect(page.locator("output")).toHaveText("b1-d3");
      await expect(page.locator("[part=coordinates]")).toHaveCount(2);
      for (const count of [0, 1, 0]) {
        await expect(page.locator("[part=controls]")).toHaveCount(count);
        await page.getByText("Toggle").click();
      }
    }
  });
}
