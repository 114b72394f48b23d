/** A double-ended queue: a row of items that can grow and shrink at both ends. README.md has the rules. */
export class ArrayDeque<T> {
  /** How many items it holds. */
  size(): number {
    throw new Error("TODO: write size");
  }

  /** Whether it holds no item. */
  isEmpty(): boolean {
    throw new Error("TODO: write isEmpty");
  }

  /** The item at `index`, where 0 is the front. Null if there is none. */
  get(index: number): T | null {
    throw new Error("TODO: write get");
  }

  /** Puts an item before all the others. */
  addFirst(item: T): void {
    throw new Error("TODO: write addFirst");
  }

  /** Puts an item behind all the others. */
  addLast(item: T): void {
    throw new Error("TODO: write addLast");
  }

  /** Takes the front item out, and returns it. Null if there is none. */
  removeFirst(): T | null {
    throw new Error("TODO: write removeFirst");
  }

  /** Takes the back item out, and returns it. Null if there is none. */
  removeLast(): T | null {
    throw new Error("TODO: write removeLast");
  }
}
