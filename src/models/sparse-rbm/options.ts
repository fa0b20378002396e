import type { DataProfile } from '../../data/profile';
import { isTextbook, momentsFor, rounded } from '../defaults';
import { choice, number, type SettingsOf } from '../options';

export const penaltyOptions = {
  penalty: choice(['target', 'tanh', 'competitive'], { live: true, primary: true }),
  /** λ */
  strength: number({
    default: 1,
    min: 0,
    max: 1000,
    stops: [0, 0.3, 1, 2, 3, 7, 12, 30, 80, 200],
    live: true,
    primary: true,
  }),
  /** p */
  target: number({
    default: 0.05,
    min: 0,
    max: 1,
    stops: [0.01, 0.02, 0.05, 0.1, 0.2],
    live: true,
    when: ({ penalty }) => penalty === 'target',
  }),
  /** τ */
  tanhScale: number({
    default: 0.5,
    min: 0.01,
    max: 10,
    stops: [0.05, 0.1, 0.2, 0.5, 1, 2],
    live: true,
    when: ({ penalty }) => penalty === 'tanh',
  }),
};

export type PenaltySettings = SettingsOf<typeof penaltyOptions>;

const STRENGTHS = { target: 80, tanh: 7, competitive: 2 };

/** ‖μ‖² of MNIST, on which those strengths were chosen. */
const TEXTBOOK_OFFSET = 35;

/**
 * The penalties differ in size, so each has a strength of its own. The target's ends where it is met. The others push for
 * ever, so they are set against what a unit has to lose: its share of the data's variance.
 */
export function suggestStrength(
  { penalty, visible }: Pick<PenaltySettings, 'penalty'> & { visible: string },
  hidden: number,
  data: DataProfile,
): { strength: number } {
  if (penalty === 'target' || data.complete || isTextbook(data)) return { strength: STRENGTHS[penalty] };
  const { variance, offset } = momentsFor({ visible }, data);
  // The competitive step moves the weights along v, and so moves a unit's input by ‖v‖².
  const perShare = penalty === 'tanh' ? 3 : 1 / Math.max(offset / TEXTBOOK_OFFSET, 1);
  return { strength: rounded(Math.min((perShare * variance) / hidden, 5 * STRENGTHS[penalty])) };
}

export const PENALTY_TEX = {
  target: String.raw`R = \textstyle\sum_j (p - \langle q_j \rangle)^2`,
  tanh: String.raw`R = \langle \textstyle\sum_j \tanh(q_j / \tau) \rangle`,
  competitive: String.raw`R = \langle \textstyle\sum_j p_j q_j \rangle`,
};
