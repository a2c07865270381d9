/** A value, or what was thrown in its place. For views, which show faults rather than throw them. */
export function attempt<Value>(make: () => Value): { readonly value?: Value; readonly fault?: unknown } {
  try {
    return { value: make() };
  } catch (fault) {
    return { fault };
  }
}
