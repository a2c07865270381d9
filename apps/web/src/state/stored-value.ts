/** A small value in the browser's storage. Where that is blocked or holds something else, it has its defaults. */
export class StoredValue<Value extends object> {
  value: Value;
  /** False once the storage has failed to take it. */
  isKept = true;

  constructor(
    private readonly key: string,
    defaults: Value,
    private readonly area: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    this.value = { ...defaults };
    try {
      const { format, value } = JSON.parse(globalThis[area].getItem(`halma.${key}`) ?? "{}");
      for (const name of Object.keys(defaults) as (keyof Value)[]) {
        if (format === 1 && typeof value[name] === typeof defaults[name]) this.value[name] = value[name];
      }
    } catch {}
  }

  set(changes: Partial<Value>): void {
    this.value = { ...this.value, ...changes };
    try {
      globalThis[this.area].setItem(`halma.${this.key}`, JSON.stringify({ format: 1, value: this.value }));
    } catch {
      this.isKept = false;
    }
  }
}
