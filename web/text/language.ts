import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { en } from "./en.js";
import { zh } from "./zh.js";

export const LANGUAGES = { en, "zh-Hans": zh };
type Language = keyof typeof LANGUAGES;

const STORAGE_KEY = "slidewise.v1.language";

export const TextContext = createContext(en);

export function useText(): typeof en {
  return useContext(TextContext);
}

/** Some browsers forbid storage. The choice then lasts until the page is closed. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function firstLanguage(): Language {
  const wishes = [withStorage((storage) => storage.getItem(STORAGE_KEY)), ...navigator.languages];
  return wishes.find((tag) => /^(en|zh)\b/.test(tag ?? ""))?.startsWith("zh") ? "zh-Hans" : "en";
}

export function useLanguage(): [Language, (language: Language) => void] {
  const [language, setLanguage] = useState(firstLanguage);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  const choose = (chosen: Language): void => {
    withStorage((storage) => storage.setItem(STORAGE_KEY, chosen));
    setLanguage(chosen);
  };
  return [language, choose];
}
