import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { PictureContext } from "../board/board-view.js";
import { useText } from "../text/language.js";

export function PicturePicker({ setPicture }: { setPicture(url: string | undefined): void }): JSX.Element {
  const text = useText();
  const picture = useContext(PictureContext);
  const [failed, setFailed] = useState(false);
  const replace = (url?: string): void => {
    if (picture) URL.revokeObjectURL(picture);
    setPicture(url);
    setFailed(false);
  };
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const image = new Image();
    image.src = URL.createObjectURL(file);
    input.value = "";
    try {
      await image.decode();
      replace(image.src);
    } catch {
      URL.revokeObjectURL(image.src);
      setFailed(true);
    }
  };
  return (
    <section>
      <h2>{text.picture}</h2>
      <div class="row">
        <label class="button">
          {text.choosePicture}
          <input type="file" accept="image/*" onChange={(event) => choose(event.currentTarget)} />
        </label>
        {picture && (
          <button type="button" onClick={() => replace()}>
            {text.removePicture}
          </button>
        )}
      </div>
      <p class={failed ? "fault" : "quiet"} aria-live="polite">
        {failed ? text.badPicture : text.pictureStays}
      </p>
    </section>
  );
}
