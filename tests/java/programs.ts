// Random Java statements, rich in the jumps, handlers and stack shapes that putting in the guard's calls has to keep.
import fc from "fast-check";

/** Code that holds `inner`. `id` keeps its names apart. They all work on the static field `x`, and end. */
const WRAPPERS: ((inner: string, id: number) => string)[] = [
  (inner, id) => `for (int i${id} = 0; i${id} < 2; i${id}++) { ${inner} }`,
  (inner, id) => `{ long n${id} = 0; do { ${inner} } while (++n${id} < 2); }`,
  (inner, id) => `{ int w${id} = 0; while (w${id} < 600) { w${id} += 300; ${inner} if (x % 3 == 0) continue; x++; } }`,
  (inner, id) => `out${id}: for (int a${id} : new int[2]) for (;;) { ${inner} if (x > 0) continue out${id}; break; }`,
  (inner) => `try { ${inner} x /= x % 2; } catch (Throwable ID) { x += 7; }`,
  (inner) => `try { ${inner} } finally { x ^= 5; }`,
  (inner, id) => `for (int f${id} = 0; f${id} < 2; f${id}++) try { ${inner} } finally { if (x != 1) continue; }`,
  (inner) => `try (AutoCloseable ID = () -> x++) { ${inner} } catch (Exception ID) { x--; }`,
  (inner) => `synchronized (Model.class) { ${inner} }`,
  (inner) => `switch (x & 3) { case 0: x++; case 1: case 2: x += 2; default: ${inner} }`,
  (inner) => `switch (x % 1000) { case -900: x++; case 7: x--; case 800: default: ${inner} }`,
  (inner) => `switch ("k" + (x & 1)) { case "k0": x++; default: ${inner} }`,
  (inner) => `switch (Side.values()[x & 3]) { case EAST: x *= 3; default: ${inner} }`,
  (inner) => `{ int ID = switch (x & 1) { default -> { ${inner} yield 4; } }; }`,
  (inner) =>
    `new StringBuilder(x > 0 ? "a" : switch (x & 1) { default -> { for (int ID : new int[2]) x++; yield "b"; } }); ${inner}`,
  (inner) => `((Runnable) () -> { ${inner} }).run();`,
  (inner) => `java.util.stream.IntStream.range(0, 2).forEach(ID -> { ${inner} });`,
  (inner) => `new Object() { { ${inner} } };`,
  (inner, id) => `{ class C${id} { static int v; static { ${inner} } } C${id}.v++; }`,
  (inner, id) => `{ class M${id} { void f() { try { ${inner} } finally { x++; } } } new M${id}().f(); }`,
  (inner) => `{ double ID = x * 0.5; ${"x = x * 31 + 1;".repeat(12)} ${inner} }`,
];

/** A way to bury one statement, which is always reached. */
export const nests = fc.array(fc.nat(WRAPPERS.length - 1), { minLength: 1, maxLength: 6 });

export function buried(statement: string, nest: number[]) {
  let names = 0;
  return nest
    .reduce((inner, wrapper, id) => WRAPPERS[wrapper](inner, id), statement)
    .replaceAll("ID", () => `v${names++}`);
}
