import { createStore, entries, setMany } from "idb-keyval";
import { store } from "../state/storage.js";
import type { Subject } from "../state/subject.js";
import type { Photo } from "./photo.js";

// Pictures are too large for the tab's storage, so they are in IndexedDB until they are removed. The database's name
// has the format's version.

/** A puzzle's own pieces, as the person accepted them. */
export interface Pieces {
  /** The scrambled board. */
  blob: Blob;
  /** A piece's height over its width. */
  aspect: number;
  wasDoubtful: boolean;
  /** The board that was read, then those that the person has made of it by swaps. */
  subjects: Subject[];
}

export interface Pictures {
  photo?: Photo;
  pieces?: Pieces;
  /** Chosen in Play, for any other board. */
  decoration?: Blob;
}

const DATABASE = createStore("slidewise.v1", "pictures");

export async function loadPictures(): Promise<Pictures> {
  try {
    return Object.fromEntries(await entries<string>(DATABASE));
  } catch {
    return {};
  }
}

/** Stores the part of `all` that has changed. False where storage is forbidden or full. */
export async function storePictures(changed: Pictures, all: Pictures): Promise<boolean> {
  try {
    // One transaction, or a reload could leave the pieces of a photo that has gone.
    await setMany(Object.entries(changed), DATABASE);
    // A new value tells other tabs to look again. An empty one lets a page leave all of this code unfetched.
    store("localStorage", "pictures", Object.values(all).some(Boolean) ? String(Math.random()) : "");
    return true;
  } catch {
    return false;
  }
}
