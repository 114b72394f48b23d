package tiltgrade.guest;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;

/** The clock of {@link StandIns} as java.time sees it, and the stand-ins for that package. */
public final class Time extends Clock {

    private final ZoneId zone;

    private Time(ZoneId zone) {
        this.zone = zone;
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
        return new Time(other);
    }

    @Override
    public Instant instant() {
        return Instant_now();
    }

    public static Instant Instant_now() {
        return Instant.ofEpochMilli(StandIns.System_currentTimeMillis());
    }

    public static InstantSource InstantSource_system() {
        return Clock_systemUTC();
    }

    public static Clock Clock_system(ZoneId zone) {
        return new Time(zone);
    }

    public static Clock Clock_systemUTC() {
        return new Time(ZoneOffset.UTC);
    }

    public static Clock Clock_systemDefaultZone() {
        return new Time(ZoneId.systemDefault());
    }

    public static Clock Clock_tickMillis(ZoneId zone) {
        return Clock.tick(new Time(zone), Duration.ofMillis(1));
    }

    public static Clock Clock_tickSeconds(ZoneId zone) {
        return Clock.tick(new Time(zone), Duration.ofSeconds(1));
    }

    public static Clock Clock_tickMinutes(ZoneId zone) {
        return Clock.tick(new Time(zone), Duration.ofMinutes(1));
    }

    public static LocalDate LocalDate_now() {
        return LocalDate.now(Clock_systemDefaultZone());
    }

    public static LocalDate LocalDate_now(ZoneId zone) {
        return LocalDate.now(new Time(zone));
    }

    public static LocalDateTime LocalDateTime_now() {
        return LocalDateTime.now(Clock_systemDefaultZone());
    }

    public static LocalDateTime LocalDateTime_now(ZoneId zone) {
        return LocalDateTime.now(new Time(zone));
    }

    public static LocalTime LocalTime_now() {
        return LocalTime.now(Clock_systemDefaultZone());
    }

    public static LocalTime LocalTime_now(ZoneId zone) {
        return LocalTime.now(new Time(zone));
    }

    public static MonthDay MonthDay_now() {
        return MonthDay.now(Clock_systemDefaultZone());
    }

    public static MonthDay MonthDay_now(ZoneId zone) {
        return MonthDay.now(new Time(zone));
    }

    public static OffsetDateTime OffsetDateTime_now() {
        return OffsetDateTime.now(Clock_systemDefaultZone());
    }

    public static OffsetDateTime OffsetDateTime_now(ZoneId zone) {
        return OffsetDateTime.now(new Time(zone));
    }

    public static OffsetTime OffsetTime_now() {
        return OffsetTime.now(Clock_systemDefaultZone());
    }

    public static OffsetTime OffsetTime_now(ZoneId zone) {
        return OffsetTime.now(new Time(zone));
    }

    public static Year Year_now() {
        return Year.now(Clock_systemDefaultZone());
    }

    public static Year Year_now(ZoneId zone) {
        return Year.now(new Time(zone));
    }

    public static YearMonth YearMonth_now() {
        return YearMonth.now(Clock_systemDefaultZone());
    }

    public static YearMonth YearMonth_now(ZoneId zone) {
        return YearMonth.now(new Time(zone));
    }

    public static ZonedDateTime ZonedDateTime_now() {
        return ZonedDateTime.now(Clock_systemDefaultZone());
    }

    public static ZonedDateTime ZonedDateTime_now(ZoneId zone) {
        return ZonedDateTime.now(new Time(zone));
    }
}
