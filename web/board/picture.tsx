import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { KeptPicture } from "../picture/store.js";
import { load } from "../state/storage.js";
import { subjectText } from "../state/subject.js";
import type { ViewProps } from "../state/view-props.js";

/** What tiles show in place of plain faces. */
export interface Faces {
  url: string;
  /** A piece's height over its width, where the picture is a puzzle's own. */
  aspect?: number;
  /** The cell of the picture that a tile shows. `origin` is where it started, which tells like tiles apart. */
  cellOf(tile: number, origin?: number): number;
}

interface ShownPicture {
  faces?: Faces;
  show(picture?: KeptPicture): void;
}

const PictureContext = createContext<ShownPicture>({ show() {} });

export function usePicture(): ShownPicture {
  return useContext(PictureContext);
}

/** An address for a blob in this browser, for as long as it is needed. */
export function useUrl(blob: Blob | undefined): string {
  const url = useMemo(() => (blob ? URL.createObjectURL(blob) : ""), [blob]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

export function PictureProvider({
  place,
  start: { board, goal },
  children,
}: Pick<ViewProps, "place" | "start"> & { children: ComponentChildren }): JSX.Element {
  const [picture, show] = useState<KeptPicture>();
  useLayoutEffect(() => {
    // If this cannot be fetched, the tiles have their numbers.
    if (load("localStorage", "picture", Boolean))
      import("../picture/store.js").then((store) => store.loadPicture()).then(show, () => {});
  }, []);
  const url = useUrl(picture?.blob);
  const placesAll = place.goal !== "rows" && goal.tiles.every((tile) => tile !== null);
  const cellOf: Faces["cellOf"] = (tile, origin) =>
    picture?.subject ? (origin ?? board.tiles.indexOf(tile)) : placesAll ? goal.tiles.indexOf(tile) : tile - 1;
  const fits = picture && (picture.subject ?? subjectText(place)) === subjectText(place);
  return (
    <PictureContext.Provider value={{ faces: fits ? { url, aspect: picture.aspect, cellOf } : undefined, show }}>
      {children}
    </PictureContext.Provider>
  );
}
