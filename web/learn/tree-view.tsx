import { type HierarchyPointNode, stratify, tree } from "d3-hierarchy";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { MiniBoardShape, miniSize } from "../board/mini-board.js";
import { useText } from "../text/language.js";
import type { Moment } from "./moment.js";
import type { Trace, TreeNode } from "./trace.js";

type Placed = HierarchyPointNode<TreeNode>;

const MARGIN = 16;
const LABEL_HEIGHT = 16;
/** A tree shrinks this far to fit, and then scrolls. */
const LEAST_SCALE = 0.8;
const MOST_SCALE = 1.25;

function layOut(nodes: TreeNode[], pitch: [number, number]): Placed[] {
  if (nodes.length === 0) return [];
  const root = stratify<TreeNode>()
    .id(({ id }) => String(id))
    .parentId(({ parent }) => parent?.toString())(nodes);
  return tree<TreeNode>()
    .nodeSize(pitch)
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15))(root)
    .descendants();
}

/** The start's tree grows down. The goal's, if there is one, grows up to meet it. */
export function TreeView({
  trace,
  moment,
  informed,
}: {
  trace: Trace;
  moment: Moment;
  informed: boolean;
}): JSX.Element {
  const text = useText();
  const scroller = useRef<HTMLElement>(null);
  // The same element for a node at every step, so that its tiles are not compared again.
  const shapes = useMemo(
    () => new Map([...trace.trees].map(([id, { board }]) => [id, <MiniBoardShape key={id} board={board} />])),
    [trace],
  );
  const nodes = Array.from(
    { length: moment.end - moment.start },
    (_, index) => trace.trees.get(moment.start + index) as TreeNode,
  );
  const [width, height] = miniSize(nodes[0].board);
  const pitch: [number, number] = [Math.max(width + 10, informed ? 62 : 0), height + LABEL_HEIGHT + 18];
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
  const scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, ((scroller.current?.clientHeight ?? Infinity) - 2) / depth));

  const ends = moment.isEnd ? placed.filter(({ data }) => trace.found.includes(data.id)) : [];
  const path = new Set(ends.flatMap((end) => end.ancestors()));
  const stateOf = (node: Placed): string => {
    if (path.has(node)) return "path";
    if (node.data.id === trace.expanded[moment.step]) return "current";
    return node.data.pruned ? "pruned" : trace.closedAt[node.data.id] > moment.step ? "frontier" : "closed";
  };
  const link = (a: Placed, b: Placed): string => {
    const [upper, lower] = a.y <= b.y ? [a, b] : [b, a];
    const from = upper.y + height + LABEL_HEIGHT;
    return `M${upper.x},${from}C${upper.x},${lower.y} ${lower.x},${from} ${lower.x},${lower.y}`;
  };

  useLayoutEffect(() => {
    const box = scroller.current;
    const node = box?.querySelector(".current, .end")?.getBoundingClientRect();
    if (!box || !node) return;
    const view = box.getBoundingClientRect();
    box.scrollBy(
      node.x + node.width / 2 - view.x - view.width / 2,
      node.y + node.height / 2 - view.y - view.height / 2,
    );
  }, [moment]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide tree scrolls, and keys must reach it
    <section class="canvas" ref={scroller} tabIndex={0} aria-label={text.searchTree}>
      <svg
        class="tree"
        viewBox={`${left} ${-MARGIN} ${span} ${depth}`}
        style={{ minWidth: `${span * LEAST_SCALE}px`, maxWidth: `${span * scale}px` }}
        aria-hidden="true"
      >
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
            class={`mini ${stateOf(node)} ${node.data.side}${node === ends[0] ? " end" : ""}`}
            transform={`translate(${node.x - width / 2} ${node.y})`}
          >
            {shapes.get(node.data.id)}
            <text class="costs" x={width / 2} y={height + LABEL_HEIGHT / 2 + 1}>
              {informed ? `${node.data.g}+${node.data.h}=${node.data.g + node.data.h}` : `g=${node.data.g}`}
            </text>
          </g>
        ))}
      </svg>
    </section>
  );
}
