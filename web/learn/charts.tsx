import type { JSX } from "preact";
import type { Comparison } from "../../src/index.js";
import { grouped } from "../../src/notation/format.js";
import { useText } from "../text/language.js";
import type { Moment } from "./moment.js";

function percent(share: number): { width: string } {
  return { width: `${share * 100}%` };
}

/** Takes the tree's place when that has too many nodes to read. */
export function DepthChart({ moment: { layers } }: { moment: Moment }): JSX.Element {
  const text = useText();
  const most = Math.max(...layers.map(({ closed, frontier }) => closed + frontier));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a deep search scrolls, and keys must reach it
    <section class="canvas" tabIndex={0} aria-label={text.byDepth}>
      <table class="chart depths">
        <caption>{text.byDepth}</caption>
        <tbody>
          {layers.map(({ depth, side, closed, frontier }) => (
            <tr key={side + depth} class={side}>
              <th scope="row">{text.layer(depth, side)}</th>
              <td>
                <div class="bars">
                  <span class="closed" style={percent(closed / most)} />
                  <span class="frontier" style={percent(frontier / most)} />
                </div>
              </td>
              <td>{grouped(closed + frontier)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function WorkChart({ rows }: { rows: readonly Comparison[] }): JSX.Element {
  const text = useText();
  const names: Record<string, string> = { ...text.algorithms, ...text.heuristics };
  const most = Math.log1p(Math.max(1, ...rows.flatMap(({ nodes, peakHeld }) => [nodes, peakHeld])));
  const bar = (value: number, kind: string, suffix: string): JSX.Element => (
    <td>
      <div class="bars">
        <span class={kind} style={percent((0.62 * Math.log1p(value)) / most)} />
        {grouped(value) + suffix}
      </div>
    </td>
  );
  return (
    <table class="chart work">
      <thead>
        <tr>
          <th scope="col">{text.algorithm}</th>
          <th scope="col">{text.generated}</th>
          <th scope="col">{text.held}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ algorithm, heuristic, nodes, peakHeld, status }) => (
          <tr key={algorithm + heuristic}>
            <th scope="row">
              {names[algorithm]} {heuristic && <span class="quiet">{names[heuristic]}</span>}
            </th>
            {bar(nodes, "generated", status === "stopped" ? ` (${text.stopped})` : "")}
            {bar(peakHeld, "held", "")}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
