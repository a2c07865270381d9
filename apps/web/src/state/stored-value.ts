/** A small value in the browser's storage. Where that is blocked or holds something else, it has its defaults. */
export class StoredValue<Value extends object> {
  /** False once the storage has failed to take it. */
  isKept = true;
  private known: Value;
  /** The stored text that `known` stands for. */
  private text: string | null = null;

  constructor(
    private readonly key: string,
    private readonly defaults: Value,
    private readonly area: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    this.known = defaults;
  }

  /** As it is stored now, since another tab may have set it. */
  get value(): Value {
    try {
      const text = globalThis[this.area].getItem(`halma.${this.key}`);
      if (text !== null && text !== this.text) {
        this.text = text;
        this.known = this.parse(text);
      }
    } catch {}
    return this.known;
  }

  set(changes: Partial<Value>): void {
    this.known = { ...this.value, ...changes };
    try {
      const text = JSON.stringify({ format: 1, value: this.known });
      globalThis[this.area].setItem(`halma.${this.key}`, text);
      this.text = text;
    } catch {
      this.isKept = false;
    }
  }

  private parse(text: string): Value {
    const { format, value } = JSON.parse(text);
    const parsed = { ...this.defaults };
    for (const name of Object.keys(parsed) as (keyof Value)[]) {
      if (format === 1 && typeof value[name] === typeof parsed[name]) parsed[name] = value[name];
    }
    return parsed;
  }
}
