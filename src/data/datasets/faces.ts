// Drawn faces. A person is a set of proportions and tones; a photo adds pose, expression, light and noise.

import { randomLcg, randomNormal } from 'd3-random';
import type { Dataset } from '../dataset';
import { picturesOf, times } from './pictures';

const PEOPLE = 80;
const PHOTOS = 8;
const SIDE = 40;

type Between = (low: number, high: number) => number;

const invent = (between: Between) => ({
  width: between(0.52, 0.76),
  skin: between(0.5, 0.8),
  hair: between(0.05, 0.7),
  hairline: between(-0.7, -0.35),
  eyeGap: between(0.22, 0.38),
  eyeHeight: between(-0.2, -0.02),
  eyeSize: between(0.07, 0.13),
  brow: between(0.02, 0.07),
  nose: between(0.12, 0.3),
  mouthHeight: between(0.42, 0.58),
  mouthWidth: between(0.16, 0.34),
  beard: Math.max(between(-1.5, 0.8), 0),
  glasses: between(0, 1) < 0.3,
});

/** How far inside an ellipse a point is, from 0 to 1, with a soft edge. */
function inside(x: number, y: number, width: number, height: number): number {
  return Math.min(Math.max(0.5 + (1 - Math.hypot(x / width, y / height)) * Math.min(width, height) * 18, 0), 1);
}

function photograph(person: ReturnType<typeof invent>, between: Between, noise: () => number) {
  const [left, top, turn] = [between(-0.05, 0.05), between(-0.05, 0.05), between(-0.07, 0.07)];
  const [smile, light, exposure] = [between(-0.5, 1.5), between(-0.3, 0.3), between(0.75, 1.15)];
  return (row: number, column: number) => {
    const [x, y] = [(2 * column + 1) / SIDE - 1 - left, (2 * row + 1) / SIDE - 1 - top];
    const [across, eyeY] = [x - turn, y - person.eyeHeight];
    const eyeX = Math.abs(across) - person.eyeGap;
    const head = inside(x, y - 0.05, person.width, 0.85);
    const layers = [
      [inside(x, y + 0.15, person.width + 0.1, 0.8), person.hair],
      [head * Number(y > person.hairline + 0.4 * x * x), person.skin],
      [head * person.beard * inside(across, y - 0.75, 0.7, 0.45), person.hair / 2],
      [inside(eyeX, eyeY, person.eyeSize, 0.6 * person.eyeSize), 0.08],
      [inside(eyeX, eyeY + 0.16, 0.15, person.brow), person.hair / 2],
      [Number(person.glasses) * (inside(eyeX, eyeY, 0.22, 0.17) - inside(eyeX, eyeY, 0.17, 0.12)), 0.1],
      [inside(across - turn, y - person.nose, 0.1, 0.05), 0.6 * person.skin],
      [inside(across, y - person.mouthHeight + smile * across * across, person.mouthWidth, 0.05), 0.2],
    ];
    const grey = layers.reduce((under, [cover, tone]) => under + cover * (tone - under), 0.3);
    return Math.min(Math.max(grey * exposure * (1 + light * x) + noise(), 0), 1);
  };
}

export function faces(): Dataset {
  const source = randomLcg(0.4);
  const between: Between = (low, high) => low + (high - low) * source();
  const noise = randomNormal.source(source)(0, 0.015);
  const pictures = times(PEOPLE, (number) => {
    const person = invent(between);
    return times(PHOTOS, () => ({ pixel: photograph(person, between, noise), label: String(number + 1) }));
  });
  // By their edges, drawings this clean are told apart with no mistake to look at.
  return { ...picturesOf({ height: SIDE, width: SIDE }, pictures.flat()), suggested: { edges: false } };
}
