import { useLayoutEffect, useRef } from 'react';
import styles from './charts.module.css';
import type { Size } from './geometry';
import type { Raster } from './raster';

/** Denser screens are upscaled: the pictures are coarse, and painting costs by the pixel. */
const MAX_DENSITY = 2;

/** A canvas that is painted in one reused buffer and uploaded in one call, each time it renders. */
export function Pixels({ width, height, paint }: Size & { paint: (raster: Raster) => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const buffer = useRef<ImageData>(null);
  const density = Math.min(MAX_DENSITY, window.devicePixelRatio);
  const size = { width: Math.max(1, Math.round(width * density)), height: Math.max(1, Math.round(height * density)) };

  useLayoutEffect(() => {
    if (buffer.current?.width !== size.width || buffer.current.height !== size.height) {
      buffer.current = new ImageData(size.width, size.height);
    }
    paint({ ...size, density, pixels: new Uint32Array(buffer.current.data.buffer).fill(0) });
    // Keeping the canvas in main memory spares a machine without a GPU an emulated one.
    canvas.current?.getContext('2d', { willReadFrequently: true })?.putImageData(buffer.current, 0, 0);
  });

  return <canvas ref={canvas} className={styles.pixels} {...size} style={{ width, height }} />;
}
