import { useStore } from 'zustand';
import { route } from '../state/address';
import { preferences } from '../state/preferences';
import styles from './App.module.css';
import { Header } from './Header';
import { useLive } from './hooks';
import { Lab } from './lab/Lab';
import { Notices } from './Notices';
import { PAGES } from './pages';
import { usePresentingKeys } from './presenting/keys';

export function App() {
  const started = useLive(({ info }) => info !== undefined);
  const starting = useLive((state) => state.starting !== undefined);
  const page = useStore(route, (state) => state.page?.split('/')[0]);
  const Page = PAGES.find(({ id }) => id === page)?.Page ?? Lab;
  const { embed, show } = useStore(preferences);
  const bare = Boolean(embed || (show && !page));
  usePresentingKeys();
  return (
    <div className={styles.app} data-bare={bare}>
      {!bare && <Header />}
      <main className={styles.main} aria-busy={starting}>
        {started && <Page />}
      </main>
      <Notices />
    </div>
  );
}
