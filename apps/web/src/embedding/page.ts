import { type CSSResult, css, html, LitElement, type TemplateResult } from "lit";
import { formStyles } from "../form.styles.js";
import { EXAMPLES } from "./examples.js";
import { elementSnippet } from "./snippet.js";

const download = (name: string): TemplateResult => html`<a href="embed/${name}" download>${name}</a>`;

export class EmbeddingPage extends LitElement {
  static override styles: CSSResult = css`
    ${formStyles}
    main { display: grid; grid-template-columns: 100%; gap: 0.75rem; max-width: 74rem; margin: auto; padding: 1.25rem 1rem 3rem; }
    h2 { margin-top: 1.5rem; font: 600 1.5rem / 1.2 Georgia, serif; }
    .gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr)); gap: 2rem; }
    section { display: grid; grid-row: span 3; grid-template: subgrid / 100%; gap: 0.3rem; }
  `;

  protected override render(): TemplateResult {
    return html`<main>
      <p><a href="./">← Play Halma</a></p>
      <h1>A Halma board for your page</h1>
      <p>
        Save ${download("halma-board.js")} and ${download("halma-engine.js")} next to your page, and paste in a snippet.
        For an iframe, save ${download("embed.html")} there too.
      </p>
      <h2>Build a snippet</h2>
      <halma-builder></halma-builder>
      <h2>Examples</h2>
      <div class="gallery">
        ${EXAMPLES.map(
          ({ title, about, attributes }) => html`<section>
            <h3>${title}</h3>
            <p>${about}</p>
            <halma-example .boardAttributes=${attributes} snippet=${elementSnippet(attributes)}></halma-example>
          </section>`,
        )}
      </div>
    </main>`;
  }
}
