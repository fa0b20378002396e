import { create, type Selection } from 'd3';

type Sheet = Selection<SVGGElement, undefined, null, undefined>;

const MARGIN = 16;
const TITLE_HEIGHT = 28;
/** Sharp on a slide. */
const PNG_DENSITY = 3;
const FONT = ['font-family', 'font-size', 'font-weight'];
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
];

function copyStyles(source: Element, target: Element, properties: string[]) {
  const computed = getComputedStyle(source);
  for (const property of properties) {
    // A reference to a gradient is already an attribute, and its computed form may name this page.
    const value = computed.getPropertyValue(property);
    if (!value.startsWith('url(')) target.setAttribute(property, value);
  }
  target.removeAttribute('class');
}

function place<E extends SVGElement>(shape: Selection<E, undefined, null, undefined>, box: DOMRect) {
  return shape.attr('x', box.x).attr('y', box.y).attr('width', box.width).attr('height', box.height);
}

function copySvg(source: SVGSVGElement, sheet: Sheet) {
  const copy = source.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  [source, ...source.querySelectorAll('*')].forEach((element, index) =>
    copyStyles(element, copies[index], element.tagName === 'text' ? [...PAINT, ...FONT] : PAINT),
  );
  place(
    sheet.append(() => copy),
    source.getBoundingClientRect(),
  );
}

function copyText(source: Text, parent: Element, sheet: Sheet) {
  const range = new Range();
  range.selectNode(source);
  const [box, secondLine] = range.getClientRects();
  if (!box) return;
  // Another machine may lack the page's font, so a label is held to its width on screen.
  const length = secondLine ? null : box.width;
  sheet
    .append('text')
    .text(source.data)
    .attr('x', box.x)
    .attr('y', box.y + box.height / 2)
    .attr('textLength', length)
    .attr('lengthAdjust', 'spacingAndGlyphs')
    .attr('dominant-baseline', 'central')
    .attr('fill', getComputedStyle(parent).color)
    .each((_, index, nodes) => copyStyles(parent, nodes[index], FONT));
}

/** Copies drawings and text, each to the place it has on screen. Controls are left out. */
function copyInto(sheet: Sheet, element: Element) {
  if (element.matches('button, select, input, .visually-hidden, .katex-mathml') || !element.checkVisibility()) return;
  if (element instanceof SVGSVGElement) return copySvg(element, sheet);
  if (element instanceof HTMLCanvasElement) {
    place(sheet.append('image'), element.getBoundingClientRect())
      .attr('xlink:href', element.toDataURL())
      .style('image-rendering', 'pixelated');
    return;
  }
  for (const child of element.childNodes) {
    if (child instanceof Text) copyText(child, element, sheet);
    else if (child instanceof Element) copyInto(sheet, child);
  }
}

function backgroundOf(element: Element | null): string {
  if (!element) return 'white';
  const colour = getComputedStyle(element).backgroundColor;
  return colour === 'rgba(0, 0, 0, 0)' ? backgroundOf(element.parentElement) : colour;
}

/** The charts and legends inside an element, under a title, as an SVG file that needs nothing else. */
export function chartToSvg(element: HTMLElement, title: string): string {
  const box = element.getBoundingClientRect();
  const { color, fontFamily } = getComputedStyle(element);
  const width = Math.ceil(box.width) + 2 * MARGIN;
  const height = Math.ceil(box.height) + 2 * MARGIN + TITLE_HEIGHT;
  const svg = create('svg').attr('width', width).attr('height', height).attr('viewBox', `0 0 ${width} ${height}`);
  svg.append('title').text(title);
  svg.append('rect').attr('width', width).attr('height', height).attr('fill', backgroundOf(element));
  svg
    .append('text')
    .text(title)
    .attr('x', MARGIN)
    .attr('y', MARGIN + 14)
    .attr('fill', color)
    .attr('font-family', fontFamily)
    .attr('font-size', 16)
    .attr('font-weight', 650);
  copyInto(svg.append('g').attr('transform', `translate(${MARGIN - box.x} ${MARGIN + TITLE_HEIGHT - box.y})`), element);
  return new XMLSerializer().serializeToString(svg.node()!);
}

export async function chartToPng(element: HTMLElement, title: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(chartToSvg(element, title))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_DENSITY, image.height * PNG_DENSITY);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
