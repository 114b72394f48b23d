package tiltgrade.guest;

import java.util.Random;

/** Stands in for ThreadLocalRandom and SecureRandom, which cannot be given a seed. */
public final class Dice extends Random {

    private static final long serialVersionUID = 1;

    public Dice() {
        super(StandIns.seed());
    }

    public static Dice current() {
        return new Dice();
    }
}
