import type { JSX } from "preact";
import { NotLoaded } from "../controls.js";
import { useText } from "../text/language.js";
import type { Task } from "./use-task.js";

type Status = Pick<Task<"solve">, "running" | "progress" | "error" | "stop">;

/** Progress and a Stop button once work has proved long, or why it failed. */
export function TaskStatus({ task: { running, progress, error, stop } }: { task: Status }): JSX.Element | null {
  const text = useText();
  if (error?.kind === "no-solver") return <NotLoaded message={text.fault(error)} />;
  if (error) {
    return (
      <p class="notice bad" role="alert">
        {text.fault(error)}
      </p>
    );
  }
  if (!running || !progress) return null;
  const building = progress.phase === "tables" && progress.length === undefined;
  return (
    <div class="working">
      <div>
        {building ? (
          <progress aria-label={text.working} value={progress.fraction} />
        ) : (
          <progress key="endless" aria-label={text.working} />
        )}
        <p class="quiet">{building ? text.buildingTables : text.searching(progress)}</p>
      </div>
      <button type="button" onClick={stop}>
        {text.stop}
      </button>
    </div>
  );
}
