import type { Facts } from "./facts.js";
import { derivedId } from "./ids.js";

const KEY_LENGTH = 10;
/** A link or a record carries only this many of the latest. */
const MAX_SHARED = 500;
const MAX_DRAFTS = 300;

export const REMOVALS_PATTERN: RegExp = /^(?:[\da-f]{10}(?:x\d{1,9})?(?: |$))*$/;

type Counts = Map<string, number>;

const keyOf = (id: string): string => derivedId(id).slice(0, KEY_LENGTH);

const parse = (text: string): Counts =>
  new Map(Array.from(text.matchAll(/([\da-f]{10})(?:x(\d+))?/g), ([, key, count = "1"]) => [key, Number(count)]));

const format = (counts: Counts, most = counts.size): string =>
  Array.from(counts, ([key, count]) => (count > 1 ? `${key}x${count}` : key))
    .slice(-most)
    .join(" ");

/** The latest comes last. */
function raise(counts: Counts, key: string, count: number): void {
  if (count <= (counts.get(key) ?? 0)) return;
  counts.delete(key);
  counts.set(key, count);
}

/**
 * How often each fact has been removed from a game. Of two copies, the one that has seen more removals of a fact knows
 * better whether it holds. Only a digest of each is kept, so deleted words do not travel.
 */
export class Removals {
  private readonly counts: Counts;
  /** The stages of a text that was being typed. Other tabs may have seen them, but no link or record has. */
  private drafts: Counts;

  constructor(counts = "", drafts = "") {
    this.counts = parse(counts);
    this.drafts = parse(drafts);
  }

  countOf(id: string): number {
    if (this.counts.size + this.drafts.size === 0) return 0;
    const key = keyOf(id);
    return Math.max(this.counts.get(key) ?? 0, this.drafts.get(key) ?? 0);
  }

  record(before: Facts, after: Facts, areDrafts: boolean): void {
    const { counts, drafts } = this;
    for (const id of before.keys())
      if (!after.has(id)) raise(areDrafts ? drafts : counts, keyOf(id), this.countOf(id) + 1);
    // A draft that comes back may be the final text.
    for (const id of after.keys()) if (!before.has(id)) raise(counts, keyOf(id), this.countOf(id));
    this.drafts = new Map([...drafts].slice(-MAX_DRAFTS));
  }

  join(other: Removals): void {
    for (const [key, count] of other.counts) raise(this.counts, key, count);
    for (const [key, count] of other.drafts) raise(this.drafts, key, count);
  }

  /** For a link or a record. */
  get shared(): string {
    return format(this.counts, MAX_SHARED);
  }

  /** What the constructor takes. */
  get stored(): [counts: string, drafts: string] {
    return [format(this.counts), format(this.drafts)];
  }
}
