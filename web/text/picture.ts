import type { Text } from "./en.js";
import { enPicture, type PictureText } from "./en-picture.js";
import { useText } from "./language.js";
import { zhPicture } from "./zh-picture.js";

/** With the words for pictures, which are fetched with their views. */
export function usePictureText(): Text & PictureText {
  const text = useText();
  return { ...text, ...(text.language === "en" ? enPicture : zhPicture) };
}
