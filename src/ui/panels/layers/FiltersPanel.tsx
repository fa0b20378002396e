import { useView } from '../../hooks';
import { FilterTiles } from './FilterTiles';
import { useFilterPage } from './shown-filters';

export default function FiltersPanel() {
  const view = useView('filters', useFilterPage());
  return view && <FilterTiles view={view} />;
}
