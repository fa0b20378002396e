import { Film } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { FilmFrame } from '../../charts/film';
import { reasonFor } from '../../locales/message';
import { replay } from '../../state/replay';
import { useLive, useRun } from '../hooks';
import { Button, Dialog, download, IconButton, Progress } from '../kit';
import { fileName } from '../kit/download';
import { useFilterLayer, useFilterNames, useFilterPage } from '../panels/layers/shown-filters';
import { JOINT } from './names';

const MOST_FRAMES = 60;
/** The last frame stays, so that the result can be seen before the loop begins again. */
const MILLISECONDS = { frame: 160, last: 2000 };

/** Saves the filters that are on show, at the run's checkpoints, as an animation. */
export function FilmButton() {
  const { t } = useTranslation();
  const run = useRun();
  const { model, profile, views } = useLive(({ info }) => info);
  const moved = useLive(({ status }) => status.checkpoints.length > 1);
  const page = useFilterPage();
  const [layer] = useFilterLayer();
  const namesOf = useFilterNames();
  const [share, setShare] = useState<number>();
  const cancelled = useRef(false);
  const cancel = () => void (cancelled.current = true);

  async function* frames(onNamed: (names: string[]) => void): AsyncGenerator<FilmFrame> {
    const stacked = views.includes('layerFilters');
    const film = replay(run, stacked ? 'layerFilters' : 'filters', { ...page, layer }, MOST_FRAMES);
    for await (const { update, share, view } of film) {
      if (cancelled.current || !view) return;
      const names = namesOf(view, stacked ? layer : undefined);
      onNamed(names);
      setShare(share);
      yield {
        values: view.weights,
        count: view.activations.length,
        scale: view.scale,
        image: profile.image,
        title: [t('filters.title'), ...names].join(JOINT),
        caption: t('timeline.update', { update }),
        milliseconds: MILLISECONDS[share < 1 ? 'frame' : 'last'],
      };
    }
  }

  async function save() {
    run.complain(undefined);
    cancelled.current = false;
    setShare(0);
    try {
      let names: string[] = [];
      const bytes = await (await import('../../charts/film')).filmOf(frames((found) => (names = found)));
      if (!cancelled.current) download(fileName([model, 'filters', ...names], 'gif'), bytes);
    } catch (error) {
      run.complain({ ...reasonFor(error), retry: save });
    }
    setShare(undefined);
  }

  if (!views.includes('filters')) return null;
  return (
    <>
      <IconButton size="small" icon={Film} label={t('film.save')} disabled={!moved} onClick={save} />
      <Dialog
        title={t('film.making')}
        open={share !== undefined}
        onOpenChange={cancel}
        actions={<Button onClick={cancel}>{t('jobs.cancel')}</Button>}
      >
        <Progress label={t('film.making')} value={share} />
      </Dialog>
    </>
  );
}
