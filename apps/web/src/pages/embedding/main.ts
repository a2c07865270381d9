import "../../styles/base.css";
import "./embedding.css";
import "@halma/board";
import { applySettings } from "../../state/settings.js";
import "./page.js";

applySettings().then(() => document.body.append(document.createElement("halma-embedding")));
