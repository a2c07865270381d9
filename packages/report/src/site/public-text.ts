const ABSOLUTE_FOLDER = /(?<![^\s("'`=[])(?:file:\/\/)?(?:\/|~\/|[a-z]:[\\/]|\\\\)[^"'`:]*[\\/]/gi;
const RELATIVE_FOLDER = /[^\s("'`=[]*[\\/](?=[^\s\\/])/g;

/** What happened to a bot, without the folders and commands of the machine that it ran on. */
export function publicText(detail: string): string {
  return detail
    .replace(/^(could not be run|has no usable folder|has no file)\b.*/, "$1")
    .replace(/Command failed: .*/, "Command failed")
    .replace(ABSOLUTE_FOLDER, "")
    .replace(RELATIVE_FOLDER, "");
}
