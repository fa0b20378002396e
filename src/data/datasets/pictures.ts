import type { Dataset, ImageShape } from '../dataset';

export interface Picture {
  pixel(y: number, x: number): number;
  label?: string;
}

export function picturesOf(image: ImageShape, pictures: Picture[]): Dataset {
  const columns = image.height * image.width;
  const values = new Float32Array(pictures.length * columns).map((_, at) =>
    pictures[Math.floor(at / columns)].pixel(Math.floor((at % columns) / image.width), at % image.width),
  );
  const classNames = [...new Set(pictures.flatMap(({ label }) => label ?? []))];
  const labels = Int32Array.from(pictures, ({ label = '' }) => classNames.indexOf(label));
  return { rows: pictures.length, columns, image, values, ...(classNames.length > 0 && { classNames, labels }) };
}

export const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, i) => make(i));
