import type { Fault } from "../fault.js";
import { useTask } from "../solver/use-task.js";
import type { Refusal } from "./file-check.js";
import type { Image } from "./photo.js";

/** In pixels. */
const MIN_SIDE = 96;

interface Opener {
  take(file: Blob): Promise<Refusal | undefined>;
  /** Present where the worker is at fault, and not the file. */
  error?: Fault;
}

/** Has the worker decode a file, and hands on its image. */
export function useOpener(onOpened: (image: Image) => Promise<void>): Opener {
  const task = useTask("openPicture");
  const take: Opener["take"] = async (file) => {
    const image = await task.start(file);
    if (image === null) return "unreadable";
    if (image && Math.min(image.width, image.height) < MIN_SIDE) return "too-small";
    if (image) await onOpened(image);
    return undefined;
  };
  return { take, error: task.error };
}
