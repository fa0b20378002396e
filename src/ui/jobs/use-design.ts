import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { route } from '../../state/address';
import type { PageCodec } from '../../state/codec';
import { lastDesigns } from '../../state/last-designs';
import { useControl } from '../hooks';

/** A page's controls are in its address, except within a lesson, whose address is the lesson's. */
export function useDesign<Design>(id: string, codec: PageCodec<Design>): [Design, (changes: Partial<Design>) => void] {
  const page = useStore(route, (state) => state.page ?? '');
  const [inLesson, setInLesson] = useControl(`${id}.design`, id);
  const addressed = page.split('/')[0] === id;
  const path = addressed ? page : inLesson;
  const design = useMemo(() => codec.decode(path), [codec, path]);
  useEffect(() => void (addressed && lastDesigns.setState({ [id]: path })), [addressed, id, path]);
  function change(changes: Partial<Design>) {
    const next = codec.encode({ ...design, ...changes });
    if (addressed) route.setState({ page: next });
    else setInLesson(next);
  }
  return [design, change];
}
