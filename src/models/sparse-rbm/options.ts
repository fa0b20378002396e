import { choice, number, type SettingsOf } from '../options';

export const penaltyOptions = {
  penalty: choice(['target', 'tanh', 'competitive'], { live: true, primary: true }),
  /** λ */
  strength: number({
    default: 1,
    min: 0,
    max: 1000,
    stops: [0, 0.03, 0.1, 0.3, 1, 3, 10, 20, 50],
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

const STRENGTHS = { target: 10, tanh: 0.2, competitive: 0.3 };

/** The penalties differ in size, so each has a strength of its own. */
export const suggestStrength = ({ penalty }: Pick<PenaltySettings, 'penalty'>) => ({ strength: STRENGTHS[penalty] });
