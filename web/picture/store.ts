import { createStore, del, get, set } from "idb-keyval";
import { store } from "../state/storage.js";
import type { Photo } from "./photo.js";

// Pictures are too large for the tab's storage, so they are in IndexedDB until they are removed. The database's name
// has the format's version.

/** The picture that tiles show. */
export interface KeptPicture {
  blob: Blob;
  /** Present where it is a scrambled board: the one subject that it shows, and its pieces' height over their width. */
  subject?: string;
  aspect?: number;
}

const DATABASE = createStore("slidewise.v1", "pictures");

async function loaded<T>(name: string): Promise<T | undefined> {
  try {
    return await get<T>(name, DATABASE);
  } catch {
    return undefined;
  }
}

/** False where storage is forbidden or full. */
async function stored(name: string, value: unknown): Promise<boolean> {
  try {
    await (value ? set(name, value, DATABASE) : del(name, DATABASE));
    return true;
  } catch {
    return false;
  }
}

export const loadPhoto = (): Promise<Photo | undefined> => loaded("photo");
export const loadPicture = (): Promise<KeptPicture | undefined> => loaded("picture");
export const storePhoto = (photo?: Photo): Promise<boolean> => stored("photo", photo);

export function storePicture(picture?: KeptPicture): Promise<boolean> {
  // This lets a page with no picture leave all of this code unfetched.
  store("localStorage", "picture", picture ? "kept" : "");
  return stored("picture", picture);
}
