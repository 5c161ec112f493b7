import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isSolvable } from "slidewise/game";
import type { Corner } from "slidewise/picture";
import { BoardView } from "../board/board-view.js";
import { type Faces, usePicture, useUrl } from "../board/picture.js";
import { SwapBoard } from "../board/swap-board.js";
import { Action, Menu } from "../controls.js";
import { useTask } from "../solver/use-task.js";
import type { View } from "../state/address.js";
import { gridText, startOf, subjectText } from "../state/subject.js";
import type { ViewProps } from "../state/view-props.js";
import { usePictureText } from "../text/picture.js";
import { aspectOf, type Image, type Reading, type StepProps } from "./photo.js";
import { PictureFault } from "./picture-fault.js";
import { puzzleOf, withSwap } from "./reading.js";
import { storePicture } from "./store.js";

type CheckProps = StepProps & Pick<ViewProps, "go"> & { cut: Image };

/** For an arrangement that cannot be reached: two pieces to swap, other than those that the person has just swapped. */
function useSuspects({ photo }: StepProps, reading: Reading, isReached: boolean): number[] | undefined {
  const task = useTask("doubtPicture");
  const [found, setFound] = useState<{ reading: Reading; pairs: number[][] }>();
  useLayoutEffect(() => {
    if (!isReached) task.start(photo, reading).then((pairs) => pairs && setFound({ reading, pairs }));
  }, [reading]);
  if (found?.reading !== reading) return undefined;
  return found.pairs.find((pair) => pair.some((piece) => !reading.swapped?.includes(piece))) ?? found.pairs[0];
}

function Pieces(props: CheckProps & { reading: Reading }): JSX.Element {
  const { reading, cut, change, go } = props;
  const { pieces, unsure, swapped } = reading;
  const text = usePictureText();
  const { show } = usePicture();
  const { board, goal } = puzzleOf(reading);
  const isReached = isSolvable(board, { goal });
  const suspects = useSuspects(props, reading, isReached);
  const doubts = [...unsure, ...(suspects ?? [])];
  const faces: Faces = { url: useUrl(cut.blob), aspect: aspectOf(cut, board), cellOf: (_, origin = 0) => origin };
  const numbers = (some: number[]): number[] =>
    [...new Set(some.map((piece) => board.tiles[piece]))].sort((a, b) => a - b);
  const swap = (pair: number[]): void => change({ reading: withSwap(reading, pair) });
  const open = (view: View): void => {
    const plain = { ...board, tiles: [...board.tiles.keys()] };
    const name = (["standard", "blank-first"] as const).find(
      (each) => gridText(startOf({ board: plain, goal: each }).goal) === gridText(goal),
    );
    const subject = { board, goal: name ?? goal };
    const picture = { blob: cut.blob, subject: subjectText(subject), aspect: faces.aspect };
    show(picture);
    storePicture(picture);
    go({ ...subject, view });
  };
  return (
    <div class="stage">
      <div class="pair">
        <figure>
          <figcaption>{text.putTogetherAs}</figcaption>
          <SwapBoard
            grid={goal}
            label={text.goal}
            faces={faces}
            origins={pieces}
            doubts={doubts.map((piece) => pieces.indexOf(piece))}
            onSwap={(a, b) => swap([pieces[a], pieces[b]])}
          />
        </figure>
        <div class="controls">
          <p class={isReached ? "quiet" : "notice bad"} role="status">
            {!isReached
              ? text.mixedUp(suspects && numbers(suspects))
              : unsure.length > 0
                ? text.doubtful(numbers(unsure))
                : text.onlyAGuess}
          </p>
          <div class="row">
            {suspects && (
              <button type="button" onClick={() => swap(suspects)}>
                {text.swapPieces(numbers(suspects))}
              </button>
            )}
            {!isReached && swapped && (
              <button type="button" onClick={() => swap(swapped)}>
                {text.swapBack}
              </button>
            )}
            <Action isMain isLead label={text.looksRight} isOff={!isReached} onClick={() => open("solve")} />
          </div>
        </div>
        <figure>
          <figcaption>{text.scrambled}</figcaption>
          <BoardView grid={board} label={text.board} faces={faces} origins={[...pieces.keys()]} doubts={doubts} />
        </figure>
      </div>
    </div>
  );
}

/** The picture as it was put together, beside the scrambled one, for the person to put right. */
export function CheckStep(props: CheckProps & { remover: JSX.Element }): JSX.Element {
  const { photo, change } = props;
  const { reading, goalBlank } = photo;
  const text = usePictureText();
  const task = useTask("readPicture");
  useLayoutEffect(() => {
    if (!reading) task.start(photo).then((read) => read && change({ reading: read }));
  }, [reading, goalBlank]);
  return (
    <>
      <div class="headline" role="status">
        <h2>{reading ? text.isThisThePicture : task.error ? text.noAnswer : text.puttingTogether}</h2>
      </div>
      {reading && <Pieces {...props} reading={reading} />}
      <div class="panel">
        <PictureFault task={task} />
        <p>{text.checkHelp}</p>
        <button type="button" onClick={() => change({ step: "reference" })}>
          {photo.reference ? text.changeReference : text.giveReference}
        </button>
        <Menu
          label={text.goalBlank}
          options={text.goalBlanks}
          value={goalBlank ?? "any"}
          onChange={(corner) =>
            change({ goalBlank: corner === "any" ? undefined : (corner as Corner), reading: undefined })
          }
        />
        <button type="button" onClick={() => change({ step: "frame" })}>
          {text.backToCorners}
        </button>
        {props.remover}
      </div>
    </>
  );
}
