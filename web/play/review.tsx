import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game } from "slidewise/game";
import { movesBefore, type Slide, slideOf, stepsOf } from "../moves.js";
import { TaskStatus } from "../solver/task-status.js";
import { useTask } from "../solver/use-task.js";
import type { Place } from "../state/address.js";
import { usePlayText } from "../text/play.js";

const SECONDS = 15;
const MAX_LISTED = 30;

interface ReviewProps {
  place: Place;
  /** A game that was won. */
  game: Game;
  /** Goes back to a point of it, where another slide was better. */
  onChoose(game: Game, better?: Slide): void;
}

/** Where a game lost moves. It says only what was proved. */
export function Review({ place: { board, goal, metric }, game, onChoose }: ReviewProps): JSX.Element {
  const text = usePlayText();
  const task = useTask("analyse");
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => void task.start(board, game.moves, { goal, metric, timeout: SECONDS }), []);
  const analysis = task.value;
  useLayoutEffect(() => section.current?.scrollIntoView({ block: "nearest" }), [analysis]);

  const places = useMemo(() => {
    const steps = stepsOf(game.moves, metric);
    const { windows = [], losses = [] } = analysis ?? {};
    const all = [...windows, ...losses.map(({ move, better }) => ({ from: move, to: move, better, saved: 0 }))];
    const listed = all.slice(0, MAX_LISTED).map((found) => {
      const before = game.goTo(movesBefore(steps, found.from - 1));
      const [first] = stepsOf(found.better, metric);
      return { ...found, before, slide: first ? slideOf(before, first) : undefined };
    });
    return { listed, more: all.length - listed.length };
  }, [analysis]);

  const count = (length: number): string => text.length(length, metric);
  const summary = ({ length, distances: [fewest], shortenedLength = length }: NonNullable<typeof analysis>): string => {
    if (fewest === length) return text.lostNone;
    if (fewest !== null) return text.lostProved(count(length), fewest);
    return shortenedLength < length ? text.lostAtLeast(count(length), shortenedLength) : text.lostUnknown;
  };
  return (
    <section ref={section} class="review">
      <h2>{text.review}</h2>
      <p role="status">{analysis ? summary(analysis) : !task.error && text.working}</p>
      <TaskStatus task={task} />
      <ol>
        {places.listed.map(({ from, to, saved, before, slide }) => (
          <li key={from}>
            <button type="button" onClick={() => onChoose(before, slide)}>
              {saved > 0 || !slide ? text.detour(from, to, count(saved || 1)) : text.loss(from, text.slide(slide))}
            </button>
          </li>
        ))}
      </ol>
      {places.more > 0 && <p class="quiet">{text.moreLosses(places.more)}</p>}
    </section>
  );
}
