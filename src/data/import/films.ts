// Sequences of frames: an array [sequence, frame, height, width], or a folder of pictures for each sequence.

import type { Dataset, Examples, ImageShape } from '../dataset';
import { LIMITS } from '../limits';
import type { Placed } from './folders';

/** A last axis as short as this holds colours. */
const MOST_CHANNELS = 4;

export const isVideo = (path: string) => /\.(mp4|m4v|mov|webm|mkv|ogv|avi)$/i.test(path);

/** The shape of a frame, if an array of this shape is a set of films. */
export function frameOfArray(shape: number[]): ImageShape | undefined {
  const [frames, height, width, ...more] = shape.slice(1);
  const isFilms = frames > 1 && height > MOST_CHANNELS && width > MOST_CHANNELS && more.every((length) => length === 1);
  return isFilms ? { height, width } : undefined;
}

/** Films too long to be one row each become a row for each frame, grouped by film. */
export function unrollFilms(data: Dataset): Dataset {
  const { frame } = data;
  if (!frame || data.columns <= LIMITS.columns) return data;
  const columns = frame.height * frame.width;
  const frames = data.columns / columns;
  const unroll = ({ rows, values, labels }: Examples): Examples => {
    const groups = new Int32Array(rows * frames).map((_, row) => Math.floor(row / frames));
    return { rows: rows * frames, values, groups, labels: labels && groups.map((film) => labels[film]) };
  };
  return { ...data, ...unroll(data), columns, image: frame, test: data.test && unroll(data.test) };
}

/** Each picture's sequence, where the pictures are the frames of videos or some class has several folders of them. */
export function groupsOfPaths(files: Placed[], classes?: string[]): Int32Array | undefined {
  const folders = files.map(({ path }) => path.slice(0, Math.max(path.lastIndexOf('/'), 0)));
  const numbers = new Map([...new Set(folders)].map((folder, number) => [folder, number]));
  // The folders train/ and test/ hold a class twice, and are no sequences.
  const inParts = new Set(files.filter(({ heldOut }) => !heldOut).map((file) => file.folders.join('/')));
  const areFilms = folders.every(isVideo) || inParts.size > new Set(classes ?? ['']).size;
  return areFilms ? Int32Array.from(folders, (folder) => numbers.get(folder)!) : undefined;
}

/** As large as the limits allow, since a walker fills little of a frame. */
export function reducedFrame({ height, width }: ImageShape, frames: number): ImageShape {
  const scale = Math.min(Math.sqrt(Math.min(LIMITS.columns, LIMITS.values / frames) / (height * width)), 1);
  return { height: Math.max(Math.floor(height * scale), 1), width: Math.max(Math.floor(width * scale), 1) };
}
