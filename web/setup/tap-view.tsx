import type { JSX } from "preact";
import type { Board, Size } from "slidewise";
import { useStored } from "../state/storage.js";
import { withBoard } from "../state/subject.js";
import type { ViewProps } from "../state/view-props.js";
import { offeredSize, SizeMenus } from "./size-menus.js";

import { TapIn } from "./tap-in.js";

export function TapView({ place, go }: ViewProps): JSX.Element {
  const [chosen, setSize] = useStored<Size | null>("tapped-size", null);
  const size = chosen ?? offeredSize(place.board);
  const finish = (board: Board): void => {
    setSize(null);
    go({ ...withBoard(place, board), view: "setup" });
  };
  return (
    <>
      <TapIn key={`${size.width}x${size.height}`} name="board" size={size} onDone={finish} />
      <div class="panel">
        <SizeMenus size={size} onChange={setSize} />
      </div>
    </>
  );
}
