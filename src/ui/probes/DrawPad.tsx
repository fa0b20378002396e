import { useRef, type PointerEvent } from 'react';
import { useSize } from '../../charts';
import { paletteOf } from '../../charts/colours';
import { partAt, type Point, type Size } from '../../charts/geometry';
import { Pixels } from '../../charts/Pixels';
import { paintPicture } from '../../charts/raster';
import styles from './DrawPad.module.css';
import { isCoarse, withStroke, type Brush } from './stroke';

interface DrawPadProps {
  label: string;
  image: Size;
  /** Row-major, from 0 to 1. */
  values: Float32Array;
  /** Called with a new array at each move. */
  onChange: (values: Float32Array) => void;
  /** By default a pen, which on a coarse picture erases if the stroke starts on a lit cell. */
  brush?: Brush;
  /** Drawn in place of `values`, where NaN lets the hatched ground show. */
  shown?: Float32Array;
  /** Written across the pad while it is blank. */
  prompt?: string;
}

/** A picture to draw on with a mouse, a pen or a finger. It is as large as its container allows. */
export function DrawPad({ label, image, values, onChange, brush, shown = values, prompt }: DrawPadProps) {
  const [measure, box] = useSize();
  // Moves can outrun renders, so a stroke carries its own picture.
  const stroke = useRef<{ values: Float32Array; at: Point; brush: Brush }>(undefined);
  const zoom = Math.min(box.width / image.width, box.height / image.height);
  const size = { width: Math.floor(zoom * image.width), height: Math.floor(zoom * image.height) };

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return { x: ((clientX - left) / width) * image.width, y: ((clientY - top) / height) * image.height };
  }

  function move(event: PointerEvent) {
    if (!stroke.current || !event.isPrimary) return;
    const { values, at, brush } = stroke.current;
    const to = pointOf(event);
    stroke.current = { values: withStroke(values, image, at, to, brush), at: to, brush };
    onChange(stroke.current.values);
  }

  function start(event: PointerEvent) {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const at = pointOf(event);
    const cell = partAt(at.y, image.height, image.height) * image.width + partAt(at.x, image.width, image.width);
    stroke.current = { values, at, brush: brush ?? { ink: isCoarse(image) && values[cell] > 0.5 ? 0 : 1, size: 1 } };
    move(event);
  }

  return (
    <div ref={measure} className={styles.room}>
      <figure
        aria-label={label}
        className={styles.pad}
        onPointerDown={start}
        onPointerMove={move}
        onLostPointerCapture={() => (stroke.current = undefined)}
      >
        <Pixels {...size} paint={(raster) => paintPicture(raster, { x: 0, y: 0, ...size }, shown, image, GREY)} />
        {prompt && shown.every((value) => value === 0) && <span>{prompt}</span>}
      </figure>
    </div>
  );
}

const GREY = paletteOf('grey');
