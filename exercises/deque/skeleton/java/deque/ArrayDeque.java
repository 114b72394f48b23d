package deque;

/** A double-ended queue: a row of items that can grow and shrink at both ends. README.md has the rules. */
public class ArrayDeque<T> {

    /** How many items it holds. */
    public int size() {
        throw new UnsupportedOperationException("TODO: write size");
    }

    /** Whether it holds no item. */
    public boolean isEmpty() {
        throw new UnsupportedOperationException("TODO: write isEmpty");
    }

    /** The item at {@code index}, where 0 is the front. Null if there is none. */
    public T get(int index) {
        throw new UnsupportedOperationException("TODO: write get");
    }

    /** Puts an item before all the others. */
    public void addFirst(T item) {
        throw new UnsupportedOperationException("TODO: write addFirst");
    }

    /** Puts an item behind all the others. */
    public void addLast(T item) {
        throw new UnsupportedOperationException("TODO: write addLast");
    }

    /** Takes the front item out, and returns it. Null if there is none. */
    public T removeFirst() {
        throw new UnsupportedOperationException("TODO: write removeFirst");
    }

    /** Takes the back item out, and returns it. Null if there is none. */
    public T removeLast() {
        throw new UnsupportedOperationException("TODO: write removeLast");
    }
}
