/** By name. An empty text is an attribute that is just present. */
export type Attributes = Readonly<Record<string, string>>;

const NAMED_ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Besides HTML's own signs, it hides those that Markdown or a site's templates would act on. */
function quoted(text: string): string {
  const entity = (sign: string): string => NAMED_ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`;
  return `"${text.replace(/[&<>"\n`|\\]|\{(?=[{%#])/g, entity)}"`;
}

/** A record needs a line end only after a comment that begins with a semicolon, and before tags that follow a title. */
function withFewLines(record: string): string {
  const lines = record.trim().split(/\s*[\r\n]\s*/);
  const endsAlone = (line: string, index: number): boolean =>
    /;|^%|^```/.test(line) ||
    /^%|^```/.test(lines[index + 1] ?? "") ||
    (!line.startsWith("[") && /^\[\w/.test(lines[index + 1] ?? ""));
  return lines
    .map((line, index) => line + (endsAlone(line, index) ? "\n" : " "))
    .join("")
    .trimEnd();
}

/** It is one line, with the record in an attribute: Markdown, MDX and WordPress all rewrite an element's text. */
export function elementSnippet({ game, ...others }: Attributes): string {
  const attributes = Object.entries({ ...others, ...(game && { game: withFewLines(game) }) });
  const listed = attributes.map(([name, value]) => (value === "" ? ` ${name}` : ` ${name}=${quoted(value)}`));
  return `<halma-board${listed.join("")}></halma-board>`;
}

export function scriptSnippet(attributes: Attributes): string {
  return `<script src="halma-board.js"></script>\n${elementSnippet(attributes)}`;
}

/** A Markdown code block, which reads as a record where scripts are off. */
export function fenceSnippet({ game = "", ...attributes }: Attributes): string {
  const listed = Object.entries(attributes).map(([name, value]) => `${name}: ${value || "true"}`);
  const body = [...listed, game.trim()].join("\n").trim();
  const longestRun = Math.max(2, ...Array.from(body.matchAll(/`+/g), ([run]) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return `<script src="halma-board.js" data-fences></script>\n\n${fence}halma\n${body}\n${fence}`;
}

/**
 * The attributes follow the #, so a long record never reaches a server's limit on addresses. The height suits a phone, where
 * the panels stand below the board. There is no `style`, since MDX takes none as text.
 */
export function frameSnippet(attributes: Attributes): string {
  const height = 540 + ("controls" in attributes ? 100 : 0) + ("analysis" in attributes ? 100 : 0);
  const address = `embed.html#${new URLSearchParams(attributes)}`;
  return `<iframe src=${quoted(address)} title="Halma" width="100%" height="${height}" frameBorder="0"></iframe>`;
}
