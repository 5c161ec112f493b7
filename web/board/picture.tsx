import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLoaded } from "../loading.js";
import type { KeptPictures } from "../picture/keeper.js";
import { load } from "../state/storage.js";
import type { ViewProps } from "../state/view-props.js";

/** What tiles show in place of plain faces. */
export interface Faces {
  url: string;
  /** A piece's height over its width, where the picture is a puzzle's own. */
  aspect?: number;
  /** Whether any of its own pieces was placed with doubt. */
  wasDoubtful?: boolean;
  /** The cell of the picture that a tile shows. `origin` is where it started, which tells like tiles apart. */
  cellOf(tile: number, origin?: number): number;
}

export interface ShownPicture {
  faces?: Faces;
  kept?: KeptPictures;
  /** The code that keeps them could not be fetched. */
  failed?: boolean;
}

export type PictureProps = Pick<ViewProps, "place" | "start" | "go">;

const PictureContext = createContext<ShownPicture>({});

export function usePicture(): ShownPicture {
  return useContext(PictureContext);
}

/** An address for a blob in this browser, for as long as it is needed. */
export function useUrl(blob: Blob | undefined): string {
  const url = useMemo(() => (blob ? URL.createObjectURL(blob) : ""), [blob]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

/** Fetches the code for pictures once there is one, or a view that takes one. Without it, tiles have their numbers. */
export function PictureProvider({ children, ...props }: PictureProps & { children: ComponentChildren }): JSX.Element {
  const [shown, setShown] = useState<ShownPicture>({});
  const isWanted = useRef(false);
  isWanted.current ||= ["play", "picture"].includes(props.place.view) || !!load("localStorage", "pictures", String);
  const { module, failed } = useLoaded(isWanted.current, () => import("../picture/keeper.js"));
  return (
    <PictureContext.Provider value={{ ...shown, failed }}>
      {module && <module.Keeper {...props} onChange={setShown} />}
      {children}
    </PictureContext.Provider>
  );
}
