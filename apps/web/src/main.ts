import "@halma/board";
import { HalmaApp } from "./app.js";

customElements.define("halma-app", HalmaApp);
