import { useTranslation } from 'react-i18next';
import { LESSONS, pageOf } from '../../../lessons/engine/catalogue';
import { MODELS } from '../../../models/registry';
import type { ModelSpec } from '../../../models/spec';
import { leadToLab, mainRun } from '../../../state/address';
import { openModelFile } from '../../../state/model-files';
import { useLinkTo, useLive } from '../../hooks';
import { Button } from '../../kit';
import styles from './gallery.module.css';

/** By scripts/make-gallery.ts: <model>.<language>.webp, and <model>.npz for the slow ones. */
const EXHIBITS = import.meta.glob<string | undefined>('./exhibits/*', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

/** Each runs up to the `order` at which the next begins. */
const CHAPTERS = [
  { name: 'machines', from: 0, to: 50 },
  { name: 'deep', from: 50, to: 100 },
  { name: 'applications', from: 100, to: Infinity },
] as const;

async function openTrained(url: string, file: string): Promise<void> {
  const content = await fetch(url)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
  if (content) await leadToLab(openModelFile(file, content));
  else mainRun.complain({ key: 'run.downloadFailed', values: { file }, retry: () => openTrained(url, file) });
}

function Exhibit({ spec: { id, data } }: { spec: ModelSpec }) {
  const { t, i18n } = useTranslation();
  const linkTo = useLinkTo();
  const backend = useLive((state) => state.backend);
  const trained = EXHIBITS[`./exhibits/${id}.npz`];
  const lesson = LESSONS.find(({ steps }) => steps.some(({ run }) => run.model === id));
  return (
    <li className={styles.exhibit}>
      <a href={linkTo(undefined, { model: id, data, chosen: {}, backend })}>
        <img src={EXHIBITS[`./exhibits/${id}.${i18n.language}.webp`]} alt="" />
        <h3>{t(`${id}.title`)}</h3>
      </a>
      <p>{t(`${id}.help`)}</p>
      <div>
        {lesson && (
          <a
            href={linkTo(
              pageOf(
                lesson,
                lesson.steps.findIndex(({ run }) => run.model === id),
              ),
            )}
          >
            {t('gallery.lesson')}
          </a>
        )}
        {trained && (
          <Button size="small" onClick={() => openTrained(trained, `${id}.npz`)}>
            {t('gallery.trained')}
          </Button>
        )}
      </div>
    </li>
  );
}

export default function Gallery() {
  const { t } = useTranslation();
  return (
    <div className={styles.gallery}>
      {CHAPTERS.map(({ name, from, to }) => (
        <section key={name}>
          <h2>
            {t(`gallery.chapters.${name}`)} {from === 0 && <small>{t('gallery.help')}</small>}
          </h2>
          <ul>
            {MODELS.filter(({ order }) => order >= from && order < to).map((spec) => (
              <Exhibit key={spec.id} spec={spec} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
