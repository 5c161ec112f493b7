import type { JSX } from "preact";
import { usePictureText } from "../text/picture.js";
import { Chooser } from "./chooser.js";
import { CornerEditor } from "./corner-editor.js";
import { cornersOf, type Photo, type StepProps } from "./photo.js";
import { PictureFault } from "./picture-fault.js";
import { useOpener } from "./use-opener.js";

/** The finished picture: a part of the same screenshot, or of another. */
export function ReferenceStep({ photo, change }: StepProps): JSX.Element {
  const text = usePictureText();
  const { reference } = photo;
  const { image, corners } = reference ?? { image: photo.image, corners: cornersOf(photo.image) };
  const refer = (other: Photo["reference"]): void => change({ reference: other, reading: undefined });
  const opener = useOpener(async (opened) => refer({ image: opened, corners: cornersOf(opened) }));
  return (
    <>
      <div class="headline">
        <h2>{text.finishedPicture}</h2>
      </div>
      <div class="stage">
        <CornerEditor image={image} corners={corners} onChange={(moved) => refer({ image, corners: moved })} />
        <p class="controls quiet">{text.referenceHelp}</p>
      </div>
      <div class="panel">
        <Chooser label={text.otherReference} take={opener.take} takesAll />
        <PictureFault task={opener} />
        <div class="row">
          <button type="button" class="primary" data-lead onClick={() => change({ step: "check" })}>
            {reference ? text.useReference : text.backToPieces}
          </button>
          {reference && (
            <button type="button" onClick={() => change({ step: "check", reference: undefined, reading: undefined })}>
              {text.noReference}
            </button>
          )}
        </div>
      </div>
    </>
  );
}
