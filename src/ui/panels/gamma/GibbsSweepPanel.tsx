import { ChevronRight } from 'lucide-react';
import { Fragment, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber, seriesColour } from '../../../charts';
import { largestMagnitude, sum } from '../../../learning/numbers';
import { focus } from '../../../state/focus';
import { useFocus, useLive, useView } from '../../hooks';
import { Button, Formula, PanelActions } from '../../kit';
import styles from './gamma.module.css';
import { useWordName } from './TopicButton';

const STEPS = ['split', 'passed', 'theta'] as const;
type Step = (typeof STEPS)[number];

const FORMULAS: Record<Step, (t: number) => string> = {
  split: (t) =>
    String.raw`x^{(${t})}_{v\cdot} \sim \text{Mult}\big(x^{(${t})}_v,\ \Phi^{(${t})}_{vk}\theta^{(${t})}_k\big)`,
  passed: (t) => String.raw`x^{(${t + 1})}_k \sim \text{CRT}\big(m^{(${t})}_k, A^{(${t})}_k\big)`,
  theta: (t) =>
    String.raw`\theta^{(${t})}_k \sim \text{Gam}\big(A^{(${t})}_k + m^{(${t})}_k,\ \kappa^{(${t + 1})} + u^{(${t})}\big)`,
};

/** A prime, so that every document comes up, and a long stride, so that the next is from elsewhere. */
const DOCUMENT_STRIDE = 379;

function phasesOf(layers: number): { step: Step; layer: number }[] {
  const upward = Array.from({ length: layers }, (_, layer) => layer);
  return [
    ...upward.flatMap((layer) => (['split', 'passed'] as const).map((step) => ({ step, layer }))),
    ...upward.toReversed().map((layer) => ({ step: 'theta' as const, layer })),
  ];
}

function Units({ values, most, colour }: { values: Int32Array | Float32Array; most: number; colour: string }) {
  const bars = Array.from(values, (value, unit) => `M${unit + 0.1} 1v${(-value / (most || 1)).toFixed(3)}h.8V1z`);
  return (
    <>
      <small className="numeric">Σ = {formatNumber(sum(values))}</small>
      <svg viewBox={`0 0 ${values.length} 1`} preserveAspectRatio="none" aria-hidden>
        <path d={bars.join('')} fill={colour} />
      </svg>
    </>
  );
}

export default function GibbsSweepPanel() {
  const { t } = useTranslation();
  const nameOf = useWordName();
  const classNames = useLive(({ info }) => info.profile.classNames);
  const phase = useFocus((state) => state.phase);
  const [document, setDocument] = useState(0);
  const view = useView('sweep', { document, words: 12 });
  const phases = phasesOf(view?.layers.length ?? 1);
  useEffect(() => focus.setState({ phases: phases.length }), [phases.length]);
  if (!view) return null;

  const now = phase === undefined ? undefined : phases[phase];
  const cell = (layer: number, step: Step, order: number) => {
    const at = phases.findIndex((other) => other.layer === layer && other.step === step);
    const values = view.layers[layer];
    // The counts that go up are drawn on the scale of those they came from.
    const most = largestMagnitude(step === 'theta' ? values.theta : values.split);
    return (
      <div key={step} className={styles.cell} data-active={at === phase}>
        {at <= (phase ?? Infinity) && <Units values={values[step]} most={most} colour={seriesColour(order)} />}
      </div>
    );
  };
  return (
    <>
      <PanelActions>
        <Button size="small" icon={ChevronRight} onClick={() => setDocument(document + DOCUMENT_STRIDE)}>
          {t('gibbsSweep.another')}
        </Button>
      </PanelActions>
      <div className={styles.ladder}>
        <span />
        {STEPS.map((step) => (
          <h3 key={step}>{t(`gibbsSweep.${step}.column`)}</h3>
        ))}
        {[...view.layers.keys()].toReversed().map((layer) => (
          <Fragment key={layer}>
            <span>{t('gibbsSweep.layer', { layer: layer + 1 })}</span>
            {STEPS.map((step, order) => cell(layer, step, order))}
          </Fragment>
        ))}
      </div>
      <p className={styles.bag}>
        <b>
          {t('gibbsSweep.document', { number: view.document + 1, tokens: view.tokens })}
          {view.label !== undefined && ` · ${classNames?.[view.label]}`}
        </b>
        {view.words.map(({ word, count, topics }) => (
          <span key={word}>
            {nameOf(word)} ×{count} <small>→ {topics.map((topic) => topic + 1).join(', ')}</small>
          </span>
        ))}
      </p>
      <div className={styles.caption} data-testid="caption" aria-live="polite">
        {now && (
          <p>
            <b>
              {phase! + 1}/{phases.length} {t(`gibbsSweep.${now.step}.column`)}
            </b>{' '}
            <Formula tex={FORMULAS[now.step](now.layer + 1)} />
          </p>
        )}
        <p>{t(now ? `gibbsSweep.${now.step}.caption` : 'gibbsSweep.overview')}</p>
      </div>
    </>
  );
}
