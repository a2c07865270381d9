// The licence notices of other people's code, gathered from what the bundlers really put in.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import license from "rollup-plugin-license";

const FILE = "LICENSES.txt";
const RULE = `\n\n${"-".repeat(80)}\n\n`;
const OWN = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8").trim();

/** @type {Set<string>} */
const notices = new Set();

/** @param {import("rollup-plugin-license").Dependency} dependency */
function noticeOf({ name, version, license: kind, licenseText, noticeText, author }) {
  const text =
    licenseText ??
    `Copyright (c) ${author?.name ?? `the authors of ${name}`}. The package names its licence, and has no text of it.`;
  return [`${name} ${version}${kind ? ` (${kind})` : ""}`, text.trim(), noticeText?.trim()]
    .filter(Boolean)
    .join("\n\n");
}

/** A plugin for each bundle whose notices `writeLicences` is to write. */
export function gatherLicences() {
  /** @param {import("rollup-plugin-license").Dependency[]} dependencies */
  function output(dependencies) {
    for (const dependency of dependencies) notices.add(noticeOf(dependency));
  }
  return /** @type {import("rolldown").Plugin} */ (license({ thirdParty: { multipleVersions: true, output } }));
}

/**
 * @param {string} folder
 * @param {string[]} included Folders of other builds whose bundles are part of this one.
 */
export function writeLicences(folder, ...included) {
  const inherited = included.flatMap((other) => readFileSync(join(other, FILE), "utf8").trim().split(RULE).slice(1));
  const all = [...new Set([...notices, ...inherited])].sort();
  writeFileSync(join(folder, FILE), `${[`Halma\n\n${OWN}`, ...all].join(RULE)}\n`);
}
