import "@halma/board";
import { SnippetBuilder } from "./builder.js";
import { LiveExample } from "./live-example.js";
import { EmbeddingPage } from "./page.js";

customElements.define("halma-example", LiveExample);
customElements.define("halma-builder", SnippetBuilder);
customElements.define("halma-embedding", EmbeddingPage);
