import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Faces, type PictureProps, type ShownPicture, useUrl } from "../board/picture.js";
import { type Subject, subjectText } from "../state/subject.js";
import { usePictureText } from "../text/picture.js";
import { sameSize } from "./reading.js";
import { loadPictures, type Pictures, storePictures } from "./store.js";

export interface KeptPictures extends Pictures {
  /** False if the browser would not store the last change. */
  isStored: boolean;
  /** `change` is given the latest pictures, since work on one may end long after it began. */
  keep(change: (pictures: Pictures) => Pictures): void;
}

/** The browser's pictures, which all of its tabs share. Nothing until storage has answered. */
function useKept(): KeptPictures | undefined {
  const [kept, setKept] = useState<KeptPictures>();
  const latest = useRef<Pictures>({});
  const show = (pictures: Pictures, isStored = true): void => {
    latest.current = pictures;
    setKept({ ...pictures, isStored, keep });
  };
  const keep: KeptPictures["keep"] = async (change) => {
    const changed = change(latest.current);
    show({ ...latest.current, ...changed });
    if (!(await storePictures(changed, latest.current))) show(latest.current, false);
  };
  useLayoutEffect(() => {
    const read = (): void => void loadPictures().then(show);
    const listening = new AbortController();
    addEventListener(
      "storage",
      ({ key, newValue }) => key?.endsWith(".pictures") && newValue !== null && read(),
      listening,
    );
    read();
    return () => listening.abort();
  }, []);
  return kept;
}

function isOneSwapFrom(a: Subject, b: Subject): boolean {
  const hasSameGoal = subjectText(a) === subjectText({ ...a, goal: b.goal });
  return (
    hasSameGoal &&
    sameSize(a.board, b.board) &&
    a.board.tiles.filter((tile, cell) => tile !== b.board.tiles[cell]).length === 2
  );
}

/** A puzzle's own pieces on its own board, and the decoration on any other. */
function useFaces(kept: KeptPictures | undefined, { place, start }: PictureProps): Faces | undefined {
  const { pieces, decoration } = kept ?? {};
  const isKnown = pieces?.subjects.some((subject) => subjectText(subject) === subjectText(place));
  const own = isKnown || pieces?.subjects.some((subject) => isOneSwapFrom(subject, place)) ? pieces : undefined;
  useLayoutEffect(() => {
    if (own && !isKnown)
      kept?.keep(() => ({ pieces: { ...own, subjects: [...own.subjects, { board: place.board, goal: place.goal }] } }));
  }, [subjectText(place)]);

  const url = useUrl(own?.blob ?? decoration);
  if (own) {
    const { aspect, wasDoubtful } = own;
    const { tiles } = own.subjects[0].board;
    const cellOf: Faces["cellOf"] = (tile, origin = -1) => (tiles[origin] === tile ? origin : tiles.indexOf(tile));
    return { url, aspect, wasDoubtful, cellOf };
  }
  const { tiles } = start.goal;
  const placesAll = place.goal !== "rows" && tiles.every((tile) => tile !== null);
  return decoration && { url, cellOf: (tile) => (placesAll ? tiles.indexOf(tile) : tile - 1) };
}

/** Hands the pictures to the page. It also warns a person who leaves a picture half done that the board is not from it. */
export function Keeper(props: PictureProps & { onChange(shown: ShownPicture): void }): JSX.Element | null {
  const { place, go, onChange } = props;
  const text = usePictureText();
  const kept = useKept();
  const faces = useFaces(kept, props);
  useLayoutEffect(() => onChange({ kept, faces }), [kept, faces?.url, subjectText(place)]);

  const views = useRef([place.view]);
  if (views.current[0] !== place.view) views.current = [place.view, views.current[0]];
  if (views.current[1] !== "picture" || !kept?.photo || kept.photo.isUsed) return null;
  return (
    <div class="notice offer" role="alert">
      {text.notFromPicture}
      <button type="button" onClick={() => go({ view: "picture" })}>
        {text.backToPicture}
      </button>
    </div>
  );
}
