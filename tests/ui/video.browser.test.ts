import { expect, test } from 'vitest';
import { readFiles } from '../../src/data/import/read-files';
import { mean } from '../../src/learning/numbers';
import { readVideo } from '../../src/ui/video/read-video';

/** A grey picture, recorded until the recorder has handed over a few pieces. */
async function record(): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 160 });
  const paper = canvas.getContext('2d')!;
  paper.fillStyle = 'rgb(100 100 100)';
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm;codecs=vp8' });
  const pieces: Blob[] = [];
  recorder.ondataavailable = ({ data }) => data.size > 0 && pieces.push(data);
  recorder.start(50);
  while (pieces.length < 4) {
    paper.fillRect(0, 0, 320, 160);
    await new Promise(requestAnimationFrame);
  }
  await new Promise((resolve) => Object.assign(recorder, { onstop: resolve }).stop());
  return new Blob(pieces);
}

test('a video becomes one film of reduced grey frames', async () => {
  const { dataset } = await readFiles(await readVideo('walk.webm', await record()));
  expect(dataset.frame).toEqual({ height: 120, width: 240 });
  expect(dataset.rows).toBeGreaterThan(1);
  expect(new Set(dataset.groups).size).toBe(1);
  expect(Math.abs(mean(dataset.values) - 100)).toBeLessThan(5);
});

test('a file that is no video is refused', async () => {
  await expect(readVideo('walk.mp4', new Blob(['no video']))).rejects.toMatchObject({
    reason: { key: 'video.unreadable' },
  });
});
