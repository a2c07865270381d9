// The reference in docs/embedding.md, from the element's manifest. With --write it updates the page, otherwise prints it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../bootstrap/processes.mjs";

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} [description]
 * @property {string} [kind]
 * @property {string} [privacy]
 * @property {string} [fieldName]
 * @property {{name: string}[]} [parameters]
 */

const MARK = "<!-- The rest is written by `npm run docs`, from the comments in packages/board/src. -->";

const manifest = JSON.parse(readFileSync(join(root, "dist/embed/custom-elements.json"), "utf8"));
/** @type {Record<string, Entry[]>} */
const element = manifest.modules
  .flatMap((/** @type {{declarations: Entry[]}} */ module) => module.declarations)
  .find((/** @type {Entry} */ { name }) => name === "HalmaBoard");

/**
 * @param {string} heading
 * @param {Entry[]} entries
 * @param {(entry: Entry) => string} [label]
 */
function table(heading, entries, label = ({ name }) => `\`${name}\``) {
  const rows = entries
    .filter(({ description }) => description)
    .map((entry) => `| ${label(entry)} | ${entry.description?.replaceAll("\n", " ")} |`);
  return [`| ${heading} | Meaning |`, "|---|---|", ...rows].join("\n");
}

/**
 * For styling, the names mostly speak for themselves.
 * @param {Entry[]} entries
 */
const namesOf = (entries) => entries.map(({ name }) => `\`${name}\``).join(", ");

const attributeFields = element.attributes.map(({ fieldName }) => fieldName);
const members = element.members.filter(
  ({ name, privacy = "public" }) => privacy === "public" && !attributeFields.includes(name) && !name.startsWith("#"),
);

const reference = [
  table(
    "Attribute and property",
    element.attributes,
    ({ name, fieldName = name }) => `\`${name}\`${fieldName === name ? "" : `, \`${fieldName}\``}`,
  ),
  table(
    "Member",
    members,
    ({ name, kind, parameters = [] }) =>
      `\`${name}${kind === "method" ? `(${parameters.map((parameter) => parameter.name).join(", ")})` : ""}\``,
  ),
  table("Event", element.events),
  table("CSS property", element.cssProperties),
  `The parts are ${namesOf(element.cssParts)}. \`custom-elements.json\` describes them.`,
  `\`square\`: ${element.cssParts.find(({ name }) => name === "square")?.description}`,
].join("\n\n");

const path = join(root, "docs/embedding.md");
const page = `${readFileSync(path, "utf8").split(MARK)[0]}${MARK}\n\n${reference}\n`;
if (process.argv.includes("--write")) writeFileSync(path, page);
else process.stdout.write(page);
