package tiltgrade.exercise2048;

import java.lang.reflect.Constructor;
import tiltgrade.run.Missing;

/** Fall 2022 and Fall 2023: as Spring 2021, but {@code tilt} returns nothing and a model is not told that a game is over. */
public final class Fall2022 extends Spring2021 {

    @Override
    boolean asksForChanged() {
        return false;
    }

    @Override
    TiltSubject.Maker maker(Class<?> model) throws Missing {
        Constructor<?> made = Members.constructor(model, int[][].class, int.class, int.class);
        if (made != null) return made::newInstance;
        boolean hasOlder = Members.constructor(model, int[][].class, int.class, int.class, boolean.class) != null;
        if (hasOlder) return super.maker(model);
        throw Missing.constructor(model, "Model(int[][] values, int score, int maxScore)");
    }
}
