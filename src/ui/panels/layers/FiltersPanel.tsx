import { useView } from '../../hooks';
import { FilterTiles, useFilterPage } from './FilterTiles';

export default function FiltersPanel() {
  const view = useView('filters', useFilterPage());
  return view && <FilterTiles view={view} />;
}
