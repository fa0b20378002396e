import { useCallback, useState } from 'react';
import { readZoom, type Size } from './geometry';

/** A ref for an element, and that element's size in whole pixels: zero until it is laid out. */
export function useSize() {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const measure = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      readZoom();
      setSize({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [measure, size] as const;
}
