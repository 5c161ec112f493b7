import type { JSX } from "preact";
import { usePicture } from "../board/picture.js";
import { Chooser } from "../picture/chooser.js";
import { usePictureText } from "../text/picture.js";

/** Any picture, to be cut into the tiles of a board that has no pieces of its own. */
export function PicturePicker(): JSX.Element | null {
  const text = usePictureText();
  const { faces, kept } = usePicture();
  if (!kept || faces?.aspect) return null;
  const keep = (decoration?: Blob): undefined => void kept.keep(() => ({ decoration }));
  return (
    <Chooser label={text.choosePicture} take={async (blob) => keep(blob)}>
      {faces && (
        <button type="button" onClick={() => keep(undefined)}>
          {text.removePicture}
        </button>
      )}
    </Chooser>
  );
}
