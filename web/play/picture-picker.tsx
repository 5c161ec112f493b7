import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usePicture } from "../board/picture.js";
import { usePlayText } from "../text/play.js";

export function PicturePicker(): JSX.Element {
  const text = usePlayText();
  const picture = usePicture();
  const [failed, setFailed] = useState(false);
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    input.value = "";
    const image = new Image();
    image.src = URL.createObjectURL(file);
    const isPicture = await image.decode().then(
      () => true,
      () => false,
    );
    URL.revokeObjectURL(image.src);
    setFailed(!isPicture);
    if (isPicture) picture.set(file);
  };
  return (
    <section>
      <div class="row">
        <label class="button">
          {text.choosePicture}
          <input type="file" accept="image/*" onChange={(event) => choose(event.currentTarget)} />
        </label>
        {picture.url && (
          <button type="button" onClick={() => picture.set(undefined)}>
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
