import type { Text } from "./en.js";
import { enPlay, type PlayText } from "./en-play.js";
import { useText } from "./language.js";
import { zhPlay } from "./zh-play.js";

/** With the words for playing, editing a goal and copying a board, which are fetched with those views. */
export function usePlayText(): Text & PlayText {
  const text = useText();
  return { ...text, ...(text.language === "en" ? enPlay : zhPlay) };
}
