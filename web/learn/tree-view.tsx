import { type HierarchyPointNode, stratify, tree } from "d3-hierarchy";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { SearchNode } from "slidewise";
import { gridText } from "../state/subject.js";
import { useLearnText } from "../text/learn.js";
import type { MomentProps } from "./boards.js";
import { Canvas } from "./canvas.js";
import { costLabel } from "./costs.js";
import { MiniBoardShape, miniSize } from "./mini-board.js";
import { nodeAt, type State, stateAt } from "./moment.js";

type Placed = HierarchyPointNode<SearchNode>;

const MARGIN = 16;
const LABEL_HEIGHT = 16;
const LETTER_WIDTH = 7.5;
/** A tree never shrinks unasked, since its labels could not be read. */
const ZOOMS = [0.1, 0.25, 0.5, 0.75, 1, 1.5, 2];

/** A jump to a large tree fills in its boards over a few frames, so that the page never stalls. */
const BOARDS_A_FRAME = 40;

function layOut(nodes: SearchNode[], pitch: [number, number]): Placed[] {
  if (nodes.length === 0) return [];
  const root = stratify<SearchNode>()
    .id(({ id }) => String(id))
    .parentId(({ parent }) => parent?.toString())(nodes);
  return tree<SearchNode>()
    .nodeSize(pitch)
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15))(root)
    .descendants();
}

/** The start's tree grows down. The goal's, if there is one, grows up to meet it. */
export function TreeView({ trace, moment, informed }: MomentProps): JSX.Element {
  const text = useLearnText();
  const [zoom, setZoom] = useState(ZOOMS.indexOf(1));
  // The same element for a node at every step, so that its tiles are not compared again.
  const shapes = useMemo<JSX.Element[]>(() => [], [trace]);
  const nodes = Array.from({ length: moment.end - moment.start }, (_, index) => nodeAt(trace, moment.start + index));
  const undrawn = nodes.filter(({ id }) => !shapes[id]);
  for (const { id, board } of undrawn.slice(0, BOARDS_A_FRAME)) shapes[id] = <MiniBoardShape board={board} />;
  const isDrawn = undrawn.length <= BOARDS_A_FRAME;
  const [, setFrame] = useState(0);
  useEffect(() => {
    if (!isDrawn) setFrame((frame) => frame + 1);
  });
  const [width, height] = miniSize(trace.start);
  const labelWidth = LETTER_WIDTH * Math.max(...nodes.map((node) => costLabel(node, informed).length));
  const pitch: [number, number] = [Math.max(width, labelWidth) + 10, height + LABEL_HEIGHT + 18];
  const [down, up] = ["start", "goal"].map((side) =>
    layOut(
      nodes.filter((node) => node.side === side),
      pitch,
    ),
  );
  const deepest = (side: Placed[]): number => Math.max(0, ...side.map(({ y }) => y));
  const bottom = deepest(down) + (up.length > 0 ? deepest(up) + pitch[1] : 0);
  for (const node of up) node.y = bottom - node.y;
  const placed = [...down, ...up];
  const left = Math.min(...placed.map(({ x }) => x)) - pitch[0] / 2 - MARGIN;
  const span = Math.max(...placed.map(({ x }) => x)) + pitch[0] / 2 + MARGIN - left;
  const depth = bottom + height + LABEL_HEIGHT + 2 * MARGIN;

  const ends = moment.isEnd ? placed.filter(({ data }) => trace.found.includes(data.id)) : [];
  const path = new Set(ends.flatMap((end) => end.ancestors()));
  const stateOf = (node: Placed): State | "path" | "current" => {
    if (path.has(node)) return "path";
    if (node.data.id === trace.expanded[moment.step]) return "current";
    return stateAt(trace, node.data.id, moment.step);
  };
  const link = (a: Placed, b: Placed): string => {
    const [upper, lower] = a.y <= b.y ? [a, b] : [b, a];
    const from = upper.y + height + LABEL_HEIGHT;
    return `M${upper.x},${from}C${upper.x},${lower.y} ${lower.x},${from} ${lower.x},${lower.y}`;
  };

  const followed = ends[0] ?? placed.find(({ data }) => data.id === trace.expanded[moment.step]) ?? placed[0];

  const outline = (branches: Placed[]): JSX.Element => (
    <ul>
      {branches.map((node) => (
        <li key={node.id}>
          {`${gridText(node.data.board, " ")}, ${costLabel(node.data, informed)}, ${text.states[stateOf(node)]}`}
          {node.children && outline(node.children)}
        </li>
      ))}
    </ul>
  );
  const zoomButton = (label: string, sign: string, to: number): JSX.Element => (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-disabled={!(to in ZOOMS)}
      onClick={() => to in ZOOMS && setZoom(to)}
    >
      {sign}
    </button>
  );

  return (
    <div class="zoomable">
      <Canvas label={text.searchTree} changes={[moment, zoom]}>
        <div class="unseen">{isDrawn && outline(placed.filter(({ parent }) => !parent))}</div>
        <svg class="tree" viewBox={`${left} ${-MARGIN} ${span} ${depth}`} width={span * ZOOMS[zoom]} aria-hidden="true">
          {placed.map(
            (node) =>
              node.parent && (
                <path key={node.id} class={path.has(node) ? "link path" : "link"} d={link(node.parent, node)} />
              ),
          )}
          {ends.length === 2 && <path class="link path meeting" d={link(ends[0], ends[1])} />}
          {placed.map((node) => (
            <g
              key={node.id}
              class={`mini ${stateOf(node)} ${node.data.side}${node === followed ? " followed" : ""}`}
              transform={`translate(${node.x - width / 2} ${node.y})`}
            >
              {shapes[node.data.id]}
              <text class="costs" x={width / 2} y={height + LABEL_HEIGHT / 2 + 1}>
                {costLabel(node.data, informed)}
              </text>
            </g>
          ))}
        </svg>
      </Canvas>
      <div class="zoom">
        {zoomButton(text.zoomOut, "−", zoom - 1)}
        {zoomButton(text.zoomIn, "+", zoom + 1)}
      </div>
    </div>
  );
}
