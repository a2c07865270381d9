const LONG_NAME = 32;

/** Short names for a study's variants, if any is long: each leaves out the options that all of them have. */
export function shortLabels(names: readonly string[]): readonly string[] {
  if (names.length < 2 || names.every((name) => name.length <= LONG_NAME)) return names;
  const parts = names.map((name) => name.split(":"));
  const isCommon = (option: string): boolean => parts.every((others) => others.includes(option));
  return parts.map(([preset, ...options]) => {
    const own = options.filter((option) => !isCommon(option));
    return own.length === options.length ? [preset, ...own].join(":") : [`${preset}…`, ...own].join(":");
  });
}
