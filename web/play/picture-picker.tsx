import type { JSX } from "preact";
import { usePicture } from "../board/picture.js";
import { Chooser } from "../picture/chooser.js";
import { type KeptPicture, storePhoto, storePicture } from "../picture/store.js";
import { usePictureText } from "../text/picture.js";

/** Any picture, to be cut into the tiles. */
export function PicturePicker(): JSX.Element {
  const text = usePictureText();
  const { faces, show } = usePicture();
  const keep = async (picture?: KeptPicture): Promise<undefined> => {
    show(picture);
    await storePicture(picture);
  };
  const remove = (): void => {
    // A puzzle's own pieces go with the photo that they were cut from.
    if (faces?.aspect) storePhoto(undefined);
    keep(undefined);
  };
  return (
    <Chooser label={text.choosePicture} take={(blob) => keep({ blob })}>
      {faces && (
        <button type="button" onClick={remove}>
          {text.removePicture}
        </button>
      )}
    </Chooser>
  );
}
