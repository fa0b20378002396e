import { range, rgb } from 'd3';
import { applyPalette, GIFEncoder } from 'gifenc';
import { formatNumber } from '../locales/format';
import { paletteOf, type ColourScale } from './colours';
import { fitGrid } from './grid';
import { paintTiles, tileAspect, type TileValues } from './raster';

const TILES = { width: 640, height: 640 };
const MARGIN = 16;
const HEAD = 32;
const FOOT = 36;
const RAMP = { width: 128, height: 14 };
const GREYS = 16;

export interface FilmFrame extends TileValues {
  count: number;
  title: string;
  caption: string;
  milliseconds: number;
}

function drawLegend(pen: OffscreenCanvasRenderingContext2D, scale: ColourScale, right: number, middle: number) {
  const { colours, low, high } = paletteOf(scale);
  const end = right - pen.measureText('0.0000').width;
  const start = end - RAMP.width - 6;
  pen.fillText(formatNumber(high, 2), end, middle);
  pen.textAlign = 'right';
  pen.fillText(formatNumber(low, 2), start - 6, middle);
  for (let x = 0; x < RAMP.width; x++) {
    pen.fillStyle = colours[Math.round((x / (RAMP.width - 1)) * (colours.length - 1))];
    pen.fillRect(Math.round(start) + x, middle - RAMP.height / 2, 1, RAMP.height);
  }
}

function draw({ count, title, caption, ...tiles }: FilmFrame): ImageData {
  const grid = fitGrid(TILES, { count, aspect: tileAspect(tiles.image) });
  const painted = new ImageData(grid.width, grid.height);
  paintTiles({ ...grid, density: 1, pixels: new Uint32Array(painted.data.buffer) }, grid, tiles);

  const [width, height] = [TILES.width + 2 * MARGIN, TILES.height + 2 * MARGIN + HEAD + FOOT];
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  pen.putImageData(painted, (width - grid.width) >> 1, MARGIN + HEAD + ((TILES.height - grid.height) >> 1));
  pen.font = `600 18px ${getComputedStyle(document.body).fontFamily}`;
  pen.textBaseline = 'middle';
  pen.fillText(title, MARGIN, (MARGIN + HEAD) / 2, TILES.width);
  const middle = height - (MARGIN + FOOT) / 2;
  pen.fillText(caption, MARGIN, middle, width / 2);
  drawLegend(pen, tiles.scale, width - MARGIN, middle);
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

/** A looping GIF of tiles, each frame with a caption and its own legend. Slide programs play it as it is. */
export async function filmOf(frames: AsyncIterable<FilmFrame>): Promise<Uint8Array> {
  const gif = GIFEncoder();
  for await (const frame of frames) {
    const levels = paletteOf(frame.scale).colours.filter((_, level) => level % 2 === 1);
    const palette = [
      ...levels.map((colour) => rgb(colour)).map(({ r, g, b }) => [r, g, b]),
      ...range(GREYS).map((level) => Array<number>(3).fill((255 * level) / (GREYS - 1))),
    ];
    const { data, width, height } = draw(frame);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: frame.milliseconds });
  }
  gif.finish();
  return gif.bytes();
}
