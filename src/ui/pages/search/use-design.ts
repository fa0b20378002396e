import { useMemo } from 'react';
import { useStore } from 'zustand';
import { linkTo, route } from '../../../state/address';
import { searchCodec, type SearchDesign } from '../../../state/search-design';
import { useControl } from '../../hooks';

/** The page's controls are in its address, except within a lesson, whose address is the lesson's. */
export function useDesign() {
  const page = useStore(route, (state) => state.page ?? '');
  const [inLesson, setInLesson] = useControl('search.design', '');
  const addressed = page.startsWith('search');
  const path = addressed ? page : inLesson;
  const design = useMemo(() => searchCodec.decode(path), [path]);
  function change(changes: Partial<SearchDesign>) {
    const next = searchCodec.encode({ ...design, ...changes });
    if (addressed) location.replace(linkTo(next)!);
    else setInLesson(next);
  }
  return { design, change };
}
