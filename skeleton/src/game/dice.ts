// Random numbers that can be repeated. The whole state of the dice is one whole number.

/** The same seed always gives the same dice. With no seed, they are different each time. */
export function diceFrom(seed = String(Math.random())): number {
  let dice = 1;
  for (let index = 0; index < seed.length; index++) dice = scramble(dice + seed.charCodeAt(index));
  return dice;
}

/** A number from 0 up to (but not including) 1, and the dice to use for the next roll. */
export function roll(dice: number): [chance: number, next: number] {
  const next = (dice + 0x9e3779b9) >>> 0;
  return [scramble(next) / 2 ** 32, next];
}

/** Mixes the 32 bits of a number, so that numbers that are close give results that are not. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
