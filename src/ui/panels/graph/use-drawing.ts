import { useSize } from '../../../charts';
import { scaled } from '../../../charts/geometry';

/** A drawing that fills its box, in units of the page at 16 px type, so that all of it grows with the type. */
export function useDrawing() {
  const [measure, box] = useSize();
  const zoom = scaled(100) / 100;
  const [width, height] = [box.width / zoom, box.height / zoom];
  return {
    measure,
    width,
    height,
    svg: { ...box, viewBox: `0 0 ${width} ${height}`, fontSize: 14, textAnchor: 'middle' as const },
  };
}
