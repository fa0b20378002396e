import { lab } from 'd3';
import { expect, test } from 'vitest';
import { colourOf, paletteOf, toPixel } from '../../src/charts/colours';
import { paintPicture } from '../../src/charts/raster';

const scale = { diverging: 2 };

test('zero is neutral at any limit, and opposite values are about equally dark', () => {
  for (const diverging of [2, 1e-6, 0, NaN]) expect(colourOf(0, { diverging })).toBe('rgb(244, 244, 242)');
  for (const value of [0.5, 1, 2]) {
    expect(Math.abs(lab(colourOf(value, scale)).l - lab(colourOf(-value, scale)).l)).toBeLessThan(5);
  }
});

test('values beyond the limit take the end colours', () => {
  expect(colourOf(Infinity, scale)).toBe(colourOf(2, scale));
  expect(colourOf(-1e30, scale)).toBe(colourOf(-2, scale));
});

test('a picture is upscaled without smoothing, and NaN stays blank', () => {
  const raster = { width: 4, height: 4, density: 2, pixels: new Uint32Array(16) };
  const shape = { width: 2, height: 2 };
  paintPicture(raster, { x: 0, y: 0, ...shape }, [0, 1, NaN, 0], shape, paletteOf('grey'));
  const [black, white] = [toPixel('black'), toPixel('white')];
  const upper = [black, black, white, white];
  const lower = [0, 0, black, black];
  expect([...raster.pixels]).toEqual([...upper, ...upper, ...lower, ...lower]);
});
