import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Corners, Point } from "slidewise/picture";
import { useUrl } from "../board/picture.js";
import { ARROW_KEYS } from "../moves.js";
import { usePictureText } from "../text/picture.js";
import type { Image } from "./photo.js";

/** Of the image's longer side. */
const KEY_STEP = 0.002;
const SHIFT_STEP = 0.02;

interface CornerEditorProps {
  image: Image;
  corners: Corners;
  /** Called when a drag or a key ends. */
  onChange(corners: Corners): void;
}

/** An image with four corners to drag, or to move with the arrow keys. */
export function CornerEditor({ image: { blob, width, height }, corners, onChange }: CornerEditorProps): JSX.Element {
  const text = usePictureText();
  const box = useRef<HTMLDivElement>(null);
  /** From the pointer to its corner, so that a finger beside the corner does not hide it. */
  const grip = useRef<Point>(undefined);
  const [moving, setMoving] = useState<Corners>();
  const latest = useRef<Corners>(undefined);
  const shown = moving ?? corners;

  const place = (index: number, x: number, y: number): void => {
    const point = { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
    latest.current = shown.with(index, point) as unknown as Corners;
    setMoving(latest.current);
  };
  const release = (): void => {
    if (latest.current) onChange(latest.current);
    grip.current = latest.current = undefined;
    setMoving(undefined);
  };
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const view = (box.current as HTMLElement).getBoundingClientRect();
    return { x: ((clientX - view.x) / view.width) * width, y: ((clientY - view.y) / view.height) * height };
  };
  const nudge = (event: KeyboardEvent, index: number): void => {
    const direction = ARROW_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    const step = Math.max(width, height) * (event.shiftKey ? SHIFT_STEP : KEY_STEP);
    const [right, down] = { D: [0, step], L: [-step, 0], R: [step, 0], U: [0, -step] }[direction];
    place(index, shown[index].x + right, shown[index].y + down);
  };
  const outline = shown.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <div class="corner-editor" ref={box} style={{ "--shape": width / height }}>
      <img src={useUrl(blob)} alt={text.yourPicture} draggable={false} />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path d={`M0,0H${width}V${height}H0zM${outline}z`} />
        <polygon points={outline} />
      </svg>
      {shown.map(({ x, y }, index) => (
        <button
          key={index}
          type="button"
          aria-label={text.cornerHandle(index)}
          style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            grip.current = { x: x - pointOf(event).x, y: y - pointOf(event).y };
          }}
          onPointerMove={(event) =>
            grip.current && place(index, pointOf(event).x + grip.current.x, pointOf(event).y + grip.current.y)
          }
          onLostPointerCapture={release}
          onKeyDown={(event) => nudge(event, index)}
          onKeyUp={release}
          onBlur={() => grip.current || release()}
        />
      ))}
    </div>
  );
}
