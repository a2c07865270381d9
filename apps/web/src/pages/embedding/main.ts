// The separate page that builds snippets and shows examples: embedding.html.

import "../../styles/base.css";
import "./embedding.css";
import "@halma/board";
import "./builder.js";
import "../../components/sample-board.js";
import "../../ui/copyable.js";
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { type Attributes, elementSnippet } from "../../components/snippet.js";
import { applySettings } from "../../state/settings.js";
import { View } from "../../ui/view.js";

interface Example {
  readonly title: string;
  readonly about: string;
  readonly attributes: Attributes;
}

const ANNOTATED = `[Variant "8x8"]
1. b1-d3 g8-e6 {Both sides start a ladder. [%cal Ga1c3e3]}
2. a1-c3-e3! {The corner piece leaves early, before it can be left behind.}
(2. a2-c4 {is also playable.})
2... h8-f6-d6 3. a2-c4 h7-f5 4. b2-d2-f4-f6-h8 {A long chain, over pieces of both colours.} *`;

const examples = (): Example[] => [
  {
    title: msg("Play the engine"),
    about: msg("Click or drag a piece. The engine has eight levels."),
    attributes: { variant: "8x8", players: "human,engine:3", coordinates: "" },
  },
  {
    title: msg("A diagram"),
    about: msg("Any number of pieces, with arrows and rings."),
    attributes: {
      diagram: "",
      variant: "8x8",
      position: "8/8/5A2/8/3B4/8/1A6/A7",
      coordinates: "",
      arrows: "a1-c3-e5-g7",
      marks: "b2:blue d4:blue f6:blue",
    },
  },
  {
    title: msg("A puzzle"),
    about: msg("Red fills the far camp in two moves. The reply is played for you."),
    attributes: {
      variant: "8x8:camp=2-1",
      position: "7A/6A1/4B3/8/2B5/1A6/3B4/8",
      puzzle: "",
      coordinates: "",
      game: "1. b3-d5-f7-h7 (1. g7-g8 {That takes away the last rung.}) 1... c4-c3 2. g7-g8",
    },
  },
  {
    title: msg("An annotated game"),
    about: msg("A record with comments and variations."),
    attributes: { controls: "", readonly: "", coordinates: "", ply: "3", game: ANNOTATED },
  },
  {
    title: msg("Live analysis"),
    about: msg("Move for both sides, and see what the engine thinks."),
    attributes: { variant: "10x10", analysis: "", coordinates: "" },
  },
  {
    title: msg("Teams, in Polish"),
    about: msg("You and an engine against two more, with discs. The first player is drawn by lot."),
    attributes: {
      variant: "teams",
      players: "human,engine,engine,engine",
      pieces: "discs",
      "draw-lots": "",
      lang: "pl",
    },
  },
];

function exampleView({ title, about, attributes }: Example): TemplateResult {
  return html`<section><h3>${title}</h3><p>${about}</p><div class="stack">
    <halma-sample-board .boardAttributes=${attributes}></halma-sample-board>
    <halma-copyable label=${msg("Snippet for a web page")} rows="4" .text=${elementSnippet(attributes)}></halma-copyable>
  </div></section>`;
}

const download = (name: string): TemplateResult => html`<a href="embed/${name}" download>${name}</a>`;

@customElement("halma-embedding")
export class EmbeddingPage extends View {
  protected override render(): TemplateResult {
    document.title = msg("Put a board in your own page");
    return html`<main class="page">
      <p><a href="./">← Halma</a></p>
      <h1>${document.title}</h1>
      <p>${msg("Save these files next to your page, and paste in a snippet:")} ${download("halma-board.js")}, ${download("halma-engine.js")}.</p>
      <p>${msg("An iframe needs this one too:")} ${download("embed.html")}.</p>
      <h2>${msg("Build a snippet")}</h2>
      <halma-builder></halma-builder>
      <h2>${msg("Examples")}</h2>
      <div class="gallery">
        ${examples().map(exampleView)}
      </div>
    </main>`;
  }
}

applySettings().then(() => document.body.append(new EmbeddingPage()));
