const FIRST_CAPACITY = 8;

/** A double-ended queue in a circular array: the items begin at `front`, and go on at the start after the end. */
export class ArrayDeque<T> {
  private items: (T | null)[] = new Array(FIRST_CAPACITY).fill(null);
  private front = 0;
  private count = 0;

  size(): number {
    return this.count;
  }

  isEmpty(): boolean {
    return this.count === 0;
  }

  get(index: number): T | null {
    return index < this.count ? this.items[this.placeOf(index)] : null;
  }

  addFirst(item: T): void {
    this.makeRoom();
    this.front = this.placeOf(this.items.length - 1);
    this.items[this.front] = item;
    this.count++;
  }

  addLast(item: T): void {
    this.makeRoom();
    this.items[this.placeOf(this.count)] = item;
    this.count++;
  }

  removeFirst(): T | null {
    if (this.isEmpty()) return null;
    const item = this.get(0);
    this.front = this.placeOf(1);
    this.count--;
    return item;
  }

  removeLast(): T | null {
    if (this.isEmpty()) return null;
    const item = this.get(this.count - 1);
    this.count--;
    return item;
  }

  /** Where in the array the item with this index is. */
  private placeOf(index: number): number {
    return (this.front + index) % this.items.length;
  }

  private makeRoom(): void {
    if (this.count < this.items.length) return;
    this.items = Array.from({ length: 2 * this.count }, (_, index) => this.get(index));
    this.front = 0;
  }
}
