const WORD = 2 ** 32;

/** Two 32-bit words as one whole number of 52 bits. */
export function joinHash(low: number, high: number): number {
  return (high >>> 12) * WORD + (low >>> 0);
}

export function hashOfTexts(texts: Iterable<string>): number {
  let low = 1;
  let high = 2;
  for (const text of texts) {
    for (let index = 0; index < text.length; index++) {
      low = Math.imul(low ^ text.charCodeAt(index), 0x9e3779b1);
      high = Math.imul(high ^ (low >>> 15), 0x85ebca6b);
    }
    low ^= high >>> 13;
  }
  return joinHash(low ^ (low >>> 16), high);
}

const MAX_LOAD = 0.85;
const GROWTH = 1.5;

/** A set of 52-bit hashes at about 12 bytes each, so that a million games stay small. */
export class HashSet {
  size = 0;
  private slots = new Float64Array(1021);

  /** Returns whether the hash is new. */
  add(hash: number): boolean {
    if (this.size > this.slots.length * MAX_LOAD) {
      const old = this.slots;
      this.slots = new Float64Array(Math.ceil(old.length * GROWTH));
      for (const key of old) if (key !== 0) this.insert(key);
    }
    // Zero marks an empty slot.
    const isNew = this.insert(hash + 1);
    if (isNew) this.size++;
    return isNew;
  }

  private insert(key: number): boolean {
    const { slots } = this;
    let slot = key % slots.length;
    while (slots[slot] !== 0 && slots[slot] !== key) slot = slot + 1 === slots.length ? 0 : slot + 1;
    const isNew = slots[slot] === 0;
    slots[slot] = key;
    return isNew;
  }
}
