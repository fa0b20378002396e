// A phase in words and in this update's own numbers, for hidden unit j and visible unit i.

import { normal, uniform } from '../../../kernels/random';
import { hiddenKey, visibleKey } from '../../../learning/contrastive';
import { formatNumber as show } from '../../../locales/format';
import type { Message } from '../../../locales/message';
import { strideAt } from '../../stride';
import type { Tick } from '../../trainer';
import type { BoxName } from '../../views';
import type { RbmSettings } from '../spec';
import type { Phase } from './phases';

export interface Figures {
  tick: Tick<RbmSettings>;
  i: number;
  j: number;
  /** The row of the chains that is on show. */
  chain: number;
  values: Record<BoxName, Float32Array>;
  /** Unit j's input and mean behind the phase's hidden box, and unit i's input. */
  hiddenInput: number;
  hiddenMean: number;
  visibleInput: number;
  /** For the coldest pair of tempered chains, if it is their turn. */
  swap?: { chance: number; drew: number; accepted: boolean };
}

interface Caption {
  caption: Message;
  numbers: string;
}

const compare = (drew: number, chance: number) => `u = ${show(drew)} ${drew < chance ? '<' : '≥'} p = ${show(chance)}`;

function hiddenCaption({ kind, t }: Phase, figures: Figures): Caption {
  const { tick, j, chain, values, hiddenInput: x, hiddenMean: p } = figures;
  const unit = { unit: j + 1 };
  const h = values.hSample[j];
  const index = chain * values.hSample.length + j;
  const key = hiddenKey(tick.key, t);
  if (kind === 'carried')
    return { caption: { key: 'stepper.captions.carried', values: unit }, numbers: `h = ${show(h)}` };
  if (tick.settings.dropout > 0 && p === 0 && (x > 0 || tick.settings.hiddenUnits === 'binary')) {
    return { caption: { key: 'stepper.captions.dropped', values: unit }, numbers: 'h = 0' };
  }
  if (tick.settings.hiddenUnits === 'rectified') {
    return kind === 'hiddenMean'
      ? { caption: { key: 'stepper.captions.rectifiedMean', values: unit }, numbers: `max(0, ${show(x)}) = ${show(p)}` }
      : {
          caption: { key: 'stepper.captions.noisy' },
          numbers: `x = ${show(x)}, z = ${show(normal(key, index))} → h = ${show(h)}`,
        };
  }
  if (kind === 'hiddenMean') {
    return { caption: { key: 'stepper.captions.hiddenMean', values: unit }, numbers: `p = σ(${show(x)}) = ${show(p)}` };
  }
  return {
    caption: { key: h ? 'stepper.captions.hiddenOn' : 'stepper.captions.hiddenOff', values: unit },
    numbers: `${compare(uniform(key, index), p)} → h = ${h}`,
  };
}

function visibleCaption({ kind, t }: Phase, { tick, i, chain, values, visibleInput: x }: Figures): Caption {
  const { visible } = tick.settings;
  const unit = { visible: i + 1 };
  const [p, v] = [values.vMean[i], values.vSample[i]];
  if (kind === 'visibleMean') {
    const numbers = visible === 'binary' ? `p = σ(${show(x)}) = ${show(p)}` : `x = ${show(x)} → μ = ${show(p)}`;
    return { caption: { key: 'stepper.captions.visibleMean', values: unit }, numbers };
  }
  const index = chain * values.vMean.length + i;
  const key = visibleKey(tick.key, t);
  if (visible === 'binary') {
    return {
      caption: { key: v ? 'stepper.captions.visibleOn' : 'stepper.captions.visibleOff', values: unit },
      numbers: `${compare(uniform(key, index), p)} → v = ${v}`,
    };
  }
  if (visible === 'gaussian') {
    const numbers = `μ = ${show(p)}, z = ${show(normal(key, index))} → v = ${show(v)}`;
    return { caption: { key: 'stepper.captions.noisy' }, numbers };
  }
  return { caption: { key: 'stepper.captions.shared', values: unit }, numbers: `μ = ${show(p)} → v = ${show(v)}` };
}

function changeCaption({ tick, i, values }: Figures): Caption {
  const { optimizer, rate, momentum, decay } = strideAt(tick);
  const [data, model] = [values.dataTerm[i], values.modelTerm[i]];
  const withoutMemory =
    optimizer === 'sgd' || (momentum === 0 && (optimizer === 'momentum' || optimizer === 'nesterov'));
  const plain = withoutMemory && decay === 0 && !tick.settings.centring;
  const change = show(values.change[i]);
  return {
    caption: { key: plain ? 'stepper.captions.plainChange' : 'stepper.captions.change', values: { rate: show(rate) } },
    numbers: plain
      ? `ΔW = ${show(rate)} × (${show(data)} − ${show(model)}) = ${change}`
      : `${show(data)} − ${show(model)} = ${show(data - model)} → ΔW = ${change}`,
  };
}

export function captionOf(phase: Phase, figures: Figures): Caption {
  const { i, j, values, swap } = figures;
  const pair = { visible: i + 1, unit: j + 1 };
  switch (phase.kind) {
    case 'data':
      return { caption: { key: 'stepper.captions.data', values: pair }, numbers: `v = ${show(values.v0[i])}` };
    case 'hiddenMean':
    case 'hiddenSample':
    case 'carried':
      return hiddenCaption(phase, figures);
    case 'visibleMean':
    case 'visibleSample':
      return visibleCaption(phase, figures);
    case 'swap':
      if (!swap) return { caption: { key: 'stepper.captions.swapSkipped' }, numbers: '' };
      return {
        caption: { key: swap.accepted ? 'stepper.captions.swapped' : 'stepper.captions.notSwapped' },
        numbers: compare(swap.drew, swap.chance),
      };
    case 'dataTerm':
    case 'modelTerm':
      return {
        caption: { key: `stepper.captions.${phase.kind}`, values: pair },
        numbers: `= ${show(values[phase.kind][i])}`,
      };
    case 'change':
      return changeCaption(figures);
  }
}
