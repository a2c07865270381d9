/** Values that are costly to make and to keep. Beyond `capacity`, the one unused for longest is dropped. */
export class Recent<Value> {
  private readonly kept = new Map<string, Value>();

  constructor(
    private readonly capacity: number,
    private readonly onDrop: (value: Value) => void = () => {},
  ) {}

  get(key: string, make: () => Value): Value {
    const value = this.kept.get(key) ?? make();
    this.kept.delete(key);
    this.kept.set(key, value);
    for (const oldest of this.kept.keys()) if (this.kept.size > this.capacity) this.drop(oldest);
    return value;
  }

  clear(): void {
    for (const key of this.kept.keys()) this.drop(key);
  }

  private drop(key: string): void {
    this.onDrop(this.kept.get(key) as Value);
    this.kept.delete(key);
  }
}
