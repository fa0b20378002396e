import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LESSONS, pageOf, type ListedLesson } from '../../../lessons/engine/catalogue';
import type { Step } from '../../../lessons/engine/lesson';
import { progress } from '../../../lessons/engine/progress';
import { PAGES } from '..';
import { useControl, useLinkTo, useLive } from '../../hooks';
import { Button, Formula, IconButton } from '../../kit';
import lab from '../../lab/Lab.module.css';
import { Card } from '../../lab/Place';
import { Toolbar } from '../../lab/Toolbar';
import { useClicker } from '../../lab/use-clicker';
import { usePanels } from '../../lab/use-layout';
import styles from './lessons.module.css';
import { isOver, Outcome, Prediction, Trying } from './Trial';
import { useAttempt } from './use-attempt';
import { useText } from './use-text';

/** The pages before and after a step, which run on from one lesson into the next. */
function neighbours(lesson: ListedLesson, index: number) {
  const pages = LESSONS.flatMap((each) => each.steps.map((_, step) => pageOf(each, step)));
  const here = pages.indexOf(pageOf(lesson, index));
  return { back: pages[here - 1] ?? 'lessons', next: pages[here + 1] ?? 'lessons' };
}

function Panels({ step }: { step: Step }) {
  const [wanted] = useControl('lesson.panels', step.panels);
  const panels = usePanels(wanted);
  const arrived = useLive(({ info }) => info.model === step.run.model);
  return (
    <>
      <Toolbar compact />
      <div className={lab.board} data-flow="down">
        {arrived && panels.map((id, place) => <Card key={id} id={id} className={place === 0 ? lab.highlighted : ''} />)}
      </div>
    </>
  );
}

export function StepPage({ lesson, index }: { lesson: ListedLesson; index: number }) {
  const { t } = useTranslation();
  const text = useText();
  const linkTo = useLinkTo();
  const step = lesson.steps[index];
  const here = pageOf(lesson, index);
  const trial = useAttempt(step, here);
  const { attempt } = trial;
  const { state } = attempt;
  const kept = useStore(progress, ({ steps }) => steps);
  const Page = PAGES.find(({ id }) => id === step.page)?.Page;
  const { back, next } = neighbours(lesson, index);
  const go = (page: string) => location.assign(linkTo(page)!);
  // One button of a clicker plays the whole course: try, skip ahead, next.
  const onward = isOver(state) ? () => go(next) : trial.press;
  useClicker((by) => (by > 0 ? onward() : go(back)));
  const bench = useRef<HTMLDivElement>(null);
  // On a phone the model is below the text.
  useEffect(() => {
    if (state === 'running') bench.current?.scrollIntoView({ block: 'nearest' });
  }, [state]);
  const last = index === lesson.steps.length - 1;

  return (
    <div className={styles.lesson}>
      <article className={styles.step} data-testid="lesson" data-state={state}>
        <header>
          <h2>{text(lesson.title)}</h2>
          <nav aria-label={t('lessons.steps')}>
            {lesson.steps.map((_, each) => (
              <a
                key={each}
                href={linkTo(pageOf(lesson, each))}
                aria-label={t('lessons.step', { step: each + 1 })}
                aria-current={each === index ? 'step' : undefined}
                data-done={kept[pageOf(lesson, each)]?.finding !== undefined}
              >
                {each + 1}
              </a>
            ))}
          </nav>
        </header>
        <div className={styles.story} tabIndex={0}>
          <p>{text(step.text)}</p>
          {step.formula && (
            <div className={styles.formula}>
              <Formula tex={`\\displaystyle ${step.formula}`} />
            </div>
          )}
          <Prediction step={step} page={here} attempt={attempt} />
          <Outcome step={step} page={here} attempt={attempt} />
        </div>
        <footer>
          <Trying {...trial} />
          <IconButton variant="plain" icon={ArrowLeft} label={t('lessons.back')} onClick={() => go(back)} />
          <Button variant={state === 'held' ? 'primary' : 'plain'} icon={ArrowRight} onClick={() => go(next)}>
            {t(next === 'lessons' ? 'lessons.all' : last ? 'lessons.nextLesson' : 'lessons.next')}
          </Button>
        </footer>
      </article>
      <div ref={bench} className={styles.bench}>
        {Page ? <Page /> : <Panels step={step} />}
      </div>
    </div>
  );
}
