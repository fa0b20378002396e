// The browser is the video decoder, and only the page can ask it. The importer then sees a folder of frames.

import { toGrey } from '../../data/formats/grey';
import type { InputFile } from '../../data/import/reading';
import { Refusal } from '../../locales/message';

const FRAMES_PER_SECOND = 25;
const LONGEST_SECONDS = 60;
const LONGER_SIDE = 240;

/** A video's frames as grey pictures `<file>/1.pgm`, …. `onProgress` hears the share done, and may throw to cancel. */
export async function readVideo(
  file: string,
  content: Blob,
  onProgress?: (share: number) => void,
): Promise<InputFile[]> {
  const video = Object.assign(document.createElement('video'), { preload: 'auto', src: URL.createObjectURL(content) });
  const unreadable = new Refusal('video.unreadable', { file });
  const until = (event: 'onloadeddata' | 'onseeked') =>
    new Promise((resolve, reject) => Object.assign(video, { [event]: resolve, onerror: () => reject(unreadable) }));
  const seek = (seconds: number) => {
    video.currentTime = seconds;
    return until('onseeked');
  };
  try {
    await until('onloadeddata');
    if (video.videoWidth === 0) throw unreadable;
    // A browser's own recording states no length until its end has been reached.
    if (video.duration === Infinity) await seek(2 * LONGEST_SECONDS);
    if (video.duration > LONGEST_SECONDS) throw new Refusal('video.tooLong', { file, limit: LONGEST_SECONDS });

    const scale = Math.min(LONGER_SIDE / Math.max(video.videoWidth, video.videoHeight), 1);
    const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.max(Math.round(side * scale), 1));
    const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    const header = new TextEncoder().encode(`P5 ${width} ${height} 255\n`);
    const count = Math.max(Math.round(video.duration * FRAMES_PER_SECOND), 1);
    const frames: InputFile[] = [];
    while (frames.length < count) {
      await seek((frames.length + 0.5) / FRAMES_PER_SECOND);
      canvas.drawImage(video, 0, 0, width, height);
      const bytes = new Uint8Array(header.length + width * height);
      bytes.set(header);
      bytes.set(toGrey(canvas.getImageData(0, 0, width, height).data, { width, height }, 255).pixels, header.length);
      frames.push({ path: `${file}/${frames.length + 1}.pgm`, bytes });
      onProgress?.(frames.length / count);
    }
    return frames;
  } finally {
    URL.revokeObjectURL(video.src);
  }
}
