import type { JSX } from "preact";
import { grouped } from "../text/format.js";
import { useLearnText } from "../text/learn.js";
import { Canvas } from "./canvas.js";
import { type Layer, type Moment, STATES } from "./moment.js";

function totalOf({ counts }: Layer): number {
  return STATES.reduce((sum, state) => sum + counts[state], 0);
}

/** Takes the tree's place when that has too many nodes to read. */
export function DepthChart({ moment }: { moment: Moment }): JSX.Element {
  const text = useLearnText();
  const widest = Math.max(...moment.layers.map(totalOf));
  const row = (layer: Layer): JSX.Element => {
    const { side, least, most, counts, isActive } = layer;
    const states = STATES.filter((state) => counts[state] > 0);
    const parts = states.map((state) => `${text.states[state]}: ${grouped(counts[state])}`).join(", ");
    return (
      <tr key={side + least} class={isActive ? `${side} followed` : side} aria-current={isActive}>
        <th scope="row">{text.layer(least === most ? `${least}` : `${least}–${most}`, side)}</th>
        <td>
          <div class="bars" role="img" aria-label={parts} title={parts}>
            {states.map((state) => (
              <span key={state} class={state} style={{ width: `${(100 * counts[state]) / widest}%` }} />
            ))}
          </div>
        </td>
        <td>{grouped(totalOf(layer))}</td>
      </tr>
    );
  };
  return (
    <Canvas label={text.byDepth} changes={[moment]}>
      <table class="chart depths">
        <caption>{text.byDepth}</caption>
        <tbody>{moment.layers.map(row)}</tbody>
      </table>
    </Canvas>
  );
}
