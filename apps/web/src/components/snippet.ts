/** By name. An empty text is an attribute that is just present. */
export type Attributes = Readonly<Record<string, string>>;

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const quoted = (text: string): string => `"${escaped(text).replaceAll('"', "&quot;")}"`;

/** A record goes in as the element's text, where its quotes and line ends can stay as they are. */
export function elementSnippet({ game, ...attributes }: Attributes): string {
  const listed = Object.entries(attributes).map(([name, value]) =>
    value === "" ? ` ${name}` : ` ${name}=${quoted(value)}`,
  );
  return `<halma-board${listed.join("")}>${game ? `\n${escaped(game.trim())}\n` : ""}</halma-board>`;
}

export function scriptSnippet(attributes: Attributes): string {
  return `<script src="halma-board.js"></script>\n${elementSnippet(attributes)}`;
}

/** The attributes follow the #, so a long record never reaches a server's limit on addresses. */
export function frameSnippet(attributes: Attributes): string {
  const [width, height] = "controls" in attributes ? [800, 590] : [540, "analysis" in attributes ? 690 : 590];
  const address = `embed.html#${new URLSearchParams(attributes)}`;
  return `<iframe src=${quoted(address)} title="Halma" width="${width}" height="${height}" style="border: 0; max-width: 100%"></iframe>`;
}
