const INITIAL_CAPACITY = 256;

/** Returns `array`, or a copy with at least `minLength` elements, in which the new ones are `fillValue`. */
export function growArray(array: Int32Array, minLength: number, fillValue = 0): Int32Array {
  if (minLength <= array.length) return array;
  const grownArray = new Int32Array(Math.max(minLength, 2 * array.length));
  // Zero pages occupy no memory until they are written.
  if (fillValue !== 0) grownArray.fill(fillValue, array.length);
  grownArray.set(array);
  return grownArray;
}

function computeHash(tag: number, sequence: Int32Array): number {
  let hash = Math.imul(tag + 1, 0x85ebca6b);
  for (let index = 0; index < sequence.length; index++) {
    hash = Math.imul(hash ^ sequence[index], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * Assigns consecutive ids to distinct pairs of a tag and a sequence of integers. It is a hash table with linear probing
 * on typed arrays, which takes far less time and memory than a Map with string keys.
 */
export class SequenceTable {
  size = 0;
  /** For each id, its tag followed by its sequence, from `offsets[id]` up to `offsets[id + 1]`. */
  #values: Int32Array = new Int32Array(INITIAL_CAPACITY);
  #offsets: Int32Array = new Int32Array(INITIAL_CAPACITY);
  /** Pairs of id + 1, which is 0 in an empty slot, and the hash. A probe reads `values` only if the hashes are equal. */
  #slots = new Int32Array(2 * INITIAL_CAPACITY);

  /** The memory in use. The allocated memory is at most twice this. */
  get byteCount(): number {
    return Int32Array.BYTES_PER_ELEMENT * (this.#offsets[this.size] + 5 * this.size);
  }

  getTag(id: number): number {
    return this.#values[this.#offsets[id]];
  }

  /** Returns a view, which the caller must not modify. */
  getSequence(id: number): Int32Array {
    return this.#values.subarray(this.#offsets[id] + 1, this.#offsets[id + 1]);
  }

  /** Copies the sequence to `target` at `targetOffset`. Unlike `getSequence`, it allocates nothing. */
  copySequence(id: number, target: Int32Array, targetOffset = 0): void {
    const values = this.#values;
    const offset = this.#offsets[id] + 1;
    const length = this.#offsets[id + 1] - offset;
    for (let index = 0; index < length; index++) target[targetOffset + index] = values[offset + index];
  }

  /** Returns the id of `tag` and `sequence`. If they are new, it stores a copy, and the id is the previous `size`. */
  internSequence(tag: number, sequence: Int32Array): number {
    const slots = this.#slots;
    const hash = computeHash(tag, sequence);
    const mask = slots.length - 2;
    let slotIndex = hash & mask;
    for (; slots[slotIndex] !== 0; slotIndex = (slotIndex + 2) & mask)
      if (slots[slotIndex + 1] === hash && this.#isEqual(slots[slotIndex] - 1, tag, sequence))
        return slots[slotIndex] - 1;
    const id = this.size++;
    const offset = this.#offsets[id];
    this.#offsets = growArray(this.#offsets, id + 2);
    this.#offsets[id + 1] = offset + 1 + sequence.length;
    this.#values = growArray(this.#values, this.#offsets[id + 1]);
    this.#values[offset] = tag;
    this.#values.set(sequence, offset + 1);
    slots[slotIndex] = id + 1;
    slots[slotIndex + 1] = hash;
    if (4 * this.size > slots.length) this.#growSlots();
    return id;
  }

  #isEqual(id: number, tag: number, sequence: Int32Array): boolean {
    const values = this.#values;
    const offset = this.#offsets[id] + 1;
    if (values[offset - 1] !== tag || this.#offsets[id + 1] - offset !== sequence.length) return false;
    for (let index = 0; index < sequence.length; index++) if (values[offset + index] !== sequence[index]) return false;
    return true;
  }

  #growSlots(): void {
    const oldSlots = this.#slots;
    const slots = new Int32Array(2 * oldSlots.length);
    const mask = slots.length - 2;
    for (let oldIndex = 0; oldIndex < oldSlots.length; oldIndex += 2) {
      if (oldSlots[oldIndex] === 0) continue;
      let slotIndex = oldSlots[oldIndex + 1] & mask;
      while (slots[slotIndex] !== 0) slotIndex = (slotIndex + 2) & mask;
      slots[slotIndex] = oldSlots[oldIndex];
      slots[slotIndex + 1] = oldSlots[oldIndex + 1];
    }
    this.#slots = slots;
  }
}
