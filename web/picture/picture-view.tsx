import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePicture, useUrl } from "../board/picture.js";
import { TapIn } from "../setup/tap-in.js";
import { useTask } from "../solver/use-task.js";
import { withBoard } from "../state/subject.js";
import type { ViewProps } from "../state/view-props.js";
import { usePictureText } from "../text/picture.js";
import { CheckStep } from "./check-step.js";
import { Chooser } from "./chooser.js";
import { FrameStep } from "./frame-step.js";
import { aspectOf, type Image, type Photo, type StepProps } from "./photo.js";
import { PictureFault } from "./picture-fault.js";
import { ReferenceStep } from "./reference-step.js";
import { loadPhoto, loadPicture, storePhoto, storePicture } from "./store.js";
import { useOpener } from "./use-opener.js";
import "../styles/picture.css";

/** Numbers are not recognised, so the person taps them in order, over the photo. */
function NumbersStep({ photo, change, cut, place, go }: StepProps & ViewProps & { cut: Image }): JSX.Element {
  const text = usePictureText();
  const { size } = photo.frame;
  return (
    <>
      <TapIn
        name={String(photo.id)}
        size={size}
        backdrop={{ url: useUrl(cut.blob), aspect: aspectOf(cut, size) }}
        onDone={(board) => go({ ...withBoard(place, board), view: "setup" })}
      />
      <div class="panel">
        <button type="button" onClick={() => change({ step: "frame" })}>
          {text.backToCorners}
        </button>
      </div>
    </>
  );
}

/** The photo, which is stored as it changes. Null until storage has answered. */
function usePhoto(): { photo?: Photo | null; isKept: boolean; set(photo?: Photo): void; change: StepProps["change"] } {
  const [photo, setPhoto] = useState<Photo | undefined | null>(null);
  const [isKept, setKept] = useState(true);
  const latest = useRef(photo);
  latest.current = photo;
  useLayoutEffect(() => void loadPhoto().then(setPhoto), []);
  const set = (next?: Photo): void => {
    latest.current = next;
    setPhoto(next);
    storePhoto(next).then(setKept);
  };
  return { photo, isKept, set, change: (part) => set(latest.current ? { ...latest.current, ...part } : undefined) };
}

export function PictureView(props: ViewProps): JSX.Element | null {
  const text = usePictureText();
  const { show } = usePicture();
  const { photo, isKept, set, change } = usePhoto();
  const framer = useTask("framePicture");
  const opener = useOpener(async (image) => {
    const framed = await framer.start(image, {});
    if (framed) set({ id: Date.now(), step: "frame", image, chosen: {}, ...framed });
  });
  const remove = async (): Promise<void> => {
    set(undefined);
    // A picture that was chosen for Play is not this one.
    const shown = await loadPicture();
    if (shown && !shown.subject) return;
    show(undefined);
    storePicture(undefined);
  };
  const remover = (
    <button type="button" onClick={remove}>
      {text.removePicture}
    </button>
  );
  const faults = <PictureFault task={opener.error ? opener : framer} />;

  if (photo === null) return null;
  if (!photo) {
    return (
      <div class="panel alone">
        <h2>{text.views.picture}</h2>
        <p>{text.pictureIntro}</p>
        <Chooser label={text.choosePicture} take={opener.take} takesAll isLead />
        {faults}
      </div>
    );
  }
  const { step, cut } = photo;
  if (step === "reference") return <ReferenceStep photo={photo} change={change} />;
  if (step === "check" && cut)
    return <CheckStep photo={photo} change={change} cut={cut} go={props.go} remover={remover} />;
  if (step === "numbers" && cut) return <NumbersStep {...props} photo={photo} change={change} cut={cut} />;
  return (
    <FrameStep photo={photo} change={change}>
      <Chooser label={text.anotherPicture} take={opener.take} takesAll>
        {remover}
      </Chooser>
      {faults}
      {!isKept && <p class="notice">{text.notKept}</p>}
    </FrameStep>
  );
}
