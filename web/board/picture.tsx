import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { ViewProps } from "../state/view-props.js";

interface Picture {
  /** Of a blob in this browser. */
  url?: string;
  /** The cell of the picture that a tile shows. */
  cellOf(tile: number): number;
  set(file: Blob | undefined): void;
}

const PictureContext = createContext<Picture | undefined>(undefined);

/** The person's own picture, which tiles show in place of plain faces. */
export function usePicture(): Picture {
  return useContext(PictureContext) as Picture;
}

export function PictureProvider({
  place,
  start: { goal },
  children,
}: Pick<ViewProps, "place" | "start"> & { children: ComponentChildren }): JSX.Element {
  const [url, setUrl] = useState<string>();
  const placesAll = place.goal !== "rows" && goal.tiles.every((tile) => tile !== null);
  const picture: Picture = {
    url,
    cellOf: (tile) => (placesAll ? goal.tiles.indexOf(tile) : tile - 1),
    set(file) {
      if (url) URL.revokeObjectURL(url);
      setUrl(file && URL.createObjectURL(file));
    },
  };
  return <PictureContext.Provider value={picture}>{children}</PictureContext.Provider>;
}
