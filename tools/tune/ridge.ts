const ITERATIONS = 50;

/** Least squares on sparse rows, with every unknown pulled towards zero. */
export class Ridge {
  private columns = new Uint16Array(1 << 20);
  private entries = new Float32Array(1 << 20);
  private filled = 0;
  private readonly ends: number[] = [];
  private readonly targets: number[] = [];
  /** The row being built, in which repeats add up and often cancel. */
  private readonly row: Float64Array;
  private readonly touched: number[] = [];

  constructor(private readonly size: number) {
    this.row = new Float64Array(size);
  }

  add(column: number, value: number): void {
    this.row[column] += value;
    this.touched.push(column);
  }

  endRow(target: number): void {
    if (this.filled + this.touched.length > this.columns.length) {
      const [columns, entries] = [new Uint16Array(2 * this.filled), new Float32Array(2 * this.filled)];
      columns.set(this.columns);
      entries.set(this.entries);
      Object.assign(this, { columns, entries });
    }
    for (const column of this.touched.splice(0)) {
      if (this.row[column] === 0) continue;
      this.columns[this.filled] = column;
      this.entries[this.filled++] = this.row[column];
      this.row[column] = 0;
    }
    this.ends.push(this.filled);
    this.targets.push(target);
  }

  /** By conjugate gradients, scaled by the diagonal. They use no function whose last digit varies between machines. */
  solve(penalty: number): Float64Array {
    const { columns, entries } = this;
    const diagonal = new Float64Array(this.size).fill(penalty);
    for (let at = 0; at < this.filled; at++) diagonal[columns[at]] += entries[at] * entries[at];
    const dot = (a: Float64Array, b: Float64Array): number =>
      a.reduce((sum, value, index) => sum + value * b[index], 0);
    const plus = (a: Float64Array, times: number, b: Float64Array): Float64Array =>
      a.map((value, index) => value + times * b[index]);
    let solution: Float64Array = new Float64Array(this.size);
    let residual = this.spread(solution, this.targets);
    let direction = solution;
    for (let iteration = 0, lastLength = 1; iteration < ITERATIONS; iteration++) {
      const scaled = residual.map((value, index) => value / diagonal[index]);
      const length = dot(residual, scaled);
      if (length === 0) break;
      direction = plus(scaled, length / lastLength, direction);
      const image = plus(this.spread(direction), penalty, direction);
      const step = length / dot(direction, image);
      solution = plus(solution, step, direction);
      residual = plus(residual, -step, image);
      lastLength = length;
    }
    return solution;
  }

  /** The sum of the rows, each times its product with `vector`, plus any offset of its own. */
  private spread(vector: Float64Array, offsets?: readonly number[]): Float64Array {
    const { columns, entries, ends } = this;
    const sum = new Float64Array(this.size);
    for (let row = 0, at = 0; row < ends.length; row++) {
      const end = ends[row];
      let product = offsets ? offsets[row] : 0;
      for (let entry = at; entry < end; entry++) product += entries[entry] * vector[columns[entry]];
      for (; at < end; at++) sum[columns[at]] += entries[at] * product;
    }
    return sum;
  }
}
