package tiltgrade.guest;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.logging.ConsoleHandler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/**
 * The stand-ins for java.util.logging. Logging is printing: a run has loggers of its own, which write to its console.
 * The JDK's are shared by the whole JVM, so one submission's handlers would be called by the next.
 */
public final class Logging {

    private static final Map<String, Logger> LOGGERS = new HashMap<>();

    private Logging() {}

    static void reset() {
        LOGGERS.clear();
    }

    public static Logger Logger_getLogger(String name) {
        if (!LOGGERS.containsKey(name)) LOGGERS.put(name, name.isEmpty() ? newRoot() : newLogger(name));
        return LOGGERS.get(name);
    }

    public static Logger Logger_getAnonymousLogger() {
        return newLogger(null);
    }

    public static Logger Logger_getGlobal() {
        return Logger_getLogger(Logger.GLOBAL_LOGGER_NAME);
    }

    public static Logger Logger_global() {
        return Logger_getGlobal();
    }

    public static Logger LogManager_getLogger(LogManager manager, String name) {
        return Logger_getLogger(name);
    }

    public static long LogRecord_getMillis(LogRecord record) {
        return StandIns.System_currentTimeMillis();
    }

    public static Instant LogRecord_getInstant(LogRecord record) {
        return Time.Instant_now();
    }

    public static long LogRecord_getSequenceNumber(LogRecord record) {
        return 0;
    }

    /** The JDK's own method would also find the levels that earlier submissions made. */
    public static Level Level_parse(String name) {
        Level[] standard = {
            Level.OFF, Level.SEVERE, Level.WARNING, Level.INFO, Level.CONFIG, Level.FINE, Level.FINER, Level.FINEST, Level.ALL
        };
        for (Level level : standard) {
            if (name.equals(level.getName()) || name.equals(String.valueOf(level.intValue()))) return level;
        }
        return new Level(name, Integer.parseInt(name)) {};
    }

    static System.Logger systemLogger(String name) {
        return new SystemLogger(Logger_getLogger(name));
    }

    private static Logger newLogger(String name) {
        Logger logger = new Logger(name, null) {};
        logger.setParent(Logger_getLogger(name == null ? "" : name.substring(0, Math.max(0, name.lastIndexOf('.')))));
        return logger;
    }

    private static Logger newRoot() {
        Logger root = new Logger("", null) {};
        root.setLevel(Level.INFO);
        root.addHandler(
            new ConsoleHandler() {
                // Formatting takes far longer than most tasks do.
                @Override
                public void publish(LogRecord record) {
                    if (!(System.err instanceof Console console) || console.hasRoom()) super.publish(record);
                }
            }
        );
        return root;
    }

    private record SystemLogger(Logger logger) implements System.Logger {
        @Override
        public String getName() {
            return logger.getName();
        }

        @Override
        public boolean isLoggable(Level level) {
            return logger.isLoggable(convert(level));
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
            logger.log(convert(level), message, thrown);
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String format, Object... parameters) {
            logger.log(convert(level), format, parameters);
        }

        private static java.util.logging.Level convert(Level level) {
            return Level_parse(String.valueOf(level.getSeverity()));
        }
    }
}
