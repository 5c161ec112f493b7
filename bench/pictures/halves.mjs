// Rows for both halves of the picture set. "Ours" is the held-out half, and the yardstick is the half that the methods
// were tuned on. TUNING=1 runs only that half, so that the other stays unseen while a method changes.
import { duration, verdict } from "../table.mjs";
import { pictureSet } from "./set.mjs";

/** `tryAll` turns the pictures of a half into a list of results. Returns the ways to make a row of those. */
export async function onBothHalves(tryAll) {
  const tuning = await tryAll(await pictureSet("tuning"));
  const heldOut = process.env.TUNING ? undefined : await tryAll(await pictureSet("held-out"));

  const row = (work, measure, format, target) => {
    const text = (results) => format(measure(results));
    return {
      work,
      ours: heldOut && `${text(heldOut)} held out`,
      yardstick: `${text(tuning)} in tuning`,
      target: heldOut && target && verdict(target.text, target.isMet(measure(heldOut).value)),
    };
  };
  return {
    shareRow(work, isAmong, counts, target) {
      const measure = (results) => {
        const among = results.filter(isAmong);
        return { value: (100 * among.filter(counts).length) / among.length, total: among.length };
      };
      return row(work, measure, ({ value, total }) => `${value.toFixed(1)}% of ${total}`, target);
    },
    slowestRow(work, isAmong, target) {
      const measure = (results) => ({ value: Math.max(...results.filter(isAmong).map(({ ms }) => ms)) });
      return row(work, measure, ({ value }) => duration(value), target);
    },
  };
}

export const atLeast = (percent) => ({ text: `at least ${percent}%`, isMet: (value) => value >= percent });
export const atMost = (percent) => ({ text: `at most ${percent}%`, isMet: (value) => value <= percent });
export const under = (ms) => ({ text: `under ${duration(ms)}`, isMet: (value) => value < ms });
