import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BoardView } from "../board/board-view.js";
import { CellButtons } from "../board/cell-buttons.js";
import { useUrl } from "../board/picture.js";
import { Action } from "../controls.js";
import { SizeMenus } from "../setup/size-menus.js";
import { useTask } from "../solver/use-task.js";
import { usePictureText } from "../text/picture.js";
import { CornerEditor } from "./corner-editor.js";
import { aspectOf, type Frame, type StepProps } from "./photo.js";
import { PictureFault } from "./picture-fault.js";

const MAX_SIDE = 6;

/** The board's corners, size and blank: proposed, for the person to put right. */
export function FrameStep({ photo, change, children }: StepProps & { children: ComponentChildren }): JSX.Element {
  const { image, frame, chosen, cut } = photo;
  const { corners, size, blank } = frame;
  const text = usePictureText();
  const task = useTask("framePicture");
  const url = useUrl(cut?.blob);
  useLayoutEffect(() => {
    if (!cut) task.start(image, chosen).then((framed) => framed && change(framed));
    return task.drop;
  }, [frame]);
  const reframe = (part: Partial<Frame>, choices: Partial<Frame>): void =>
    change({
      frame: { ...frame, ...part },
      chosen: choices,
      reading: undefined,
      ...(part.blank === undefined && { cut: undefined }),
    });

  const grid = { ...size, tiles: Array(size.width * size.height).fill(null) };
  return (
    <>
      <div class="headline">
        <h2>{text.isThisTheBoard}</h2>
      </div>
      <div class="stage">
        <CornerEditor
          image={image}
          corners={corners}
          onChange={(corners) => reframe({ corners }, { ...chosen, corners })}
        />
        <div class="controls">
          <p class="quiet">{text.cornersHelp}</p>
          <div class="row">
            <Action isMain isLead label={text.putTogether} isOff={!cut} onClick={() => change({ step: "check" })} />
            <Action label={text.hasNumbers} isOff={!cut} onClick={() => change({ step: "numbers" })} />
          </div>
          <PictureFault task={task} />
        </div>
      </div>
      <div class="panel">
        <SizeMenus
          size={size}
          most={MAX_SIDE}
          onChange={(size) => reframe({ size }, { corners: chosen.corners, size })}
        />
        <section class="preview" aria-busy={!cut} style={cut && { "--aspect": aspectOf(cut, size) }}>
          <BoardView grid={grid} label={text.board} free="" isPlain marked={cut && { cell: blank }}>
            {cut && <img class="backdrop" src={url} alt="" />}
            <CellButtons
              grid={grid}
              chosen={blank}
              isPlain
              onPress={(blank) => reframe({ blank }, { corners, size, blank })}
            />
          </BoardView>
          <p class="quiet" role="status">
            {cut && text.blankHelp(Math.floor(blank / size.width) + 1, (blank % size.width) + 1)}
          </p>
        </section>
        {children}
      </div>
    </>
  );
}
