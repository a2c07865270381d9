/**
 * The bundler needs `^20.19 || >=22.12`, and on any other Node fails with advice that does not help.
 * @param {string} version
 */
export function canBuildOn(version) {
  const [major, minor] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}
