import type { JSX } from "preact";
import { NotLoaded } from "../controls.js";
import type { Fault } from "../fault.js";
import { usePictureText } from "../text/picture.js";

/** Why work on a picture failed. The library refuses only corners that cross, or that leave too few pixels. */
export function PictureFault({ task: { error } }: { task: { error?: Fault } }): JSX.Element | null {
  const text = usePictureText();
  if (!error) return null;
  if (error.kind === "no-solver") return <NotLoaded message={text.fault(error)} />;
  return (
    <p class="notice bad" role="alert">
      {error.kind === "unexpected" ? text.fault(error) : text.badCorners}
    </p>
  );
}
