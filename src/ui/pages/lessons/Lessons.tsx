import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LESSONS, pageOf } from '../../../lessons/engine/catalogue';
import { specOf } from '../../../models/registry';
import { route } from '../../../state/address';
import { useLinkTo } from '../../hooks';
import styles from './lessons.module.css';
import { StepPage } from './StepPage';
import { useText } from './use-text';

function Contents() {
  const { t } = useTranslation();
  const text = useText();
  const linkTo = useLinkTo();
  return (
    <div className={styles.contents}>
      <p>{t('lessons.help')}</p>
      <ol>
        {LESSONS.map((lesson, index) => (
          <li key={lesson.id}>
            <a href={linkTo(pageOf(lesson))}>
              <b aria-hidden>{index + 1}</b>
              <h2>{text(lesson.title)}</h2>
              <p>{text(lesson.summary)}</p>
              <small>
                {t(`${specOf(lesson.steps[0].run.model).id}.title`)} ·{' '}
                {t('lessons.length', { steps: lesson.steps.length })}
              </small>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** #/<model>/lessons lists them, and #/<model>/lessons/<id>/<step> is a step. */
export default function Lessons() {
  const [, id, number] = useStore(route, ({ page = '' }) => page).split('/');
  const lesson = LESSONS.find((lesson) => lesson.id === id);
  if (!lesson) return <Contents />;
  const index = lesson.steps[Number(number) - 1] ? Number(number) - 1 : 0;
  return <StepPage key={`${id}/${index}`} lesson={lesson} index={index} />;
}
