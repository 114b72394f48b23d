package tiltgrade.guest;

import java.util.function.Supplier;

/** Stands in for ThreadLocal, whose values would stay with the thread after their submission had gone. */
public class Holder<T> {

    private T value;
    private boolean isSet;

    public static <T> Holder<T> withInitial(Supplier<? extends T> supplier) {
        return new Holder<>() {
            @Override
            protected T initialValue() {
                return supplier.get();
            }
        };
    }

    protected T initialValue() {
        return null;
    }

    public T get() {
        if (!isSet) value = initialValue();
        isSet = true;
        return value;
    }

    public void set(T value) {
        this.value = value;
        isSet = true;
    }

    public void remove() {
        isSet = false;
    }
}
