import { type Fault, faultOf } from "../fault.js";
import { FIRST_PLACE, type Place, readAddress, writeAddress } from "./address.js";
import { type Subject, subjectText } from "./subject.js";
import { loadWork, shownOf, storeWork, type Work, withShown } from "./work.js";

/** Playback is faster than browsers let an address change, and past their limit they drop other changes too. */
const WRITE_MS = 120;
/** Marks a history entry that the page has been at. Its moves may be out of date, where a link's are meant. */
const VISITED = "visited";

/** The page's state, kept in step with the address, the history and the tab's storage. */
export class Navigation {
  place = FIRST_PLACE;
  /** Why the address could not be read. */
  fault?: Fault;
  /** The board and the person's own goal, after a named goal has taken its place. */
  lostGoal?: Subject;
  private readonly works = new Map<string, Work>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onChange: () => void) {
    // A reload that crosses a change of the address loses the mark.
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    this.arrive(load?.type === "reload");
    addEventListener("popstate", () => {
      this.arrive();
      onChange();
    });
  }

  get work(): Work {
    return this.workOn(this.place) ?? {};
  }

  get address(): string {
    return writeAddress(this.place, shownOf(this.place, this.work));
  }

  /** A step that Back undoes. */
  go(change: Partial<Place>): void {
    if (this.timer) this.write("replaceState");
    const before = this.place;
    this.place = { ...before, ...change };
    this.fault = undefined;
    if (typeof this.place.goal !== "string") this.lostGoal = undefined;
    else if (typeof before.goal !== "string") this.lostGoal = { board: before.board, goal: before.goal };
    else if (this.place.view !== before.view) this.lostGoal = undefined;
    if (change.lesson) this.keep(this.place, { ...this.work, lessonStep: 0 });
    this.write("pushState");
    this.onChange();
  }

  /** Moves change too often for each to be such a step. A search may end after its board has been left. */
  update(subject: Subject, change: (work: Work) => Work): void {
    this.keep(subject, change(this.workOn(subject) ?? {}));
    this.timer ??= setTimeout(() => this.write("replaceState"), WRITE_MS);
    this.onChange();
  }

  private workOn(subject: Subject): Work | undefined {
    const name = subjectText(subject);
    const work = this.works.get(name) ?? loadWork(subject);
    if (work) this.works.set(name, work);
    return work;
  }

  private keep(subject: Subject, work: Work): void {
    this.works.set(subjectText(subject), work);
    storeWork(subject, work);
  }

  private arrive(isReload = false): void {
    this.cancelWrite();
    this.fault = this.lostGoal = undefined;
    try {
      const { place, shown } = readAddress(location.hash);
      this.place = place;
      const isKept = (isReload || history.state === VISITED) && place.view !== "learn" && this.workOn(place);
      if (shown && !isKept) this.keep(place, withShown(place, this.work, shown));
      history.replaceState(VISITED, "", isKept && shown ? this.address : undefined);
    } catch (error) {
      this.place = FIRST_PLACE;
      this.fault = faultOf(error);
    }
  }

  private cancelWrite(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private write(method: "pushState" | "replaceState"): void {
    this.cancelWrite();
    try {
      if (!this.fault && this.address !== location.hash) history[method](VISITED, "", this.address);
    } catch {
      // Safari refuses a burst of changes. The next one catches up.
    }
  }
}
