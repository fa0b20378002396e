/** Updates a second. In `slow` motion the page walks through the phases and asks for each update itself. */
export const PACES = ['slow', '3', '10', '30', '100', '300', '1000', 'max'] as const;
export type Pace = (typeof PACES)[number];

/** Filters emerge on MNIST over about ten seconds. */
export const DEFAULT_PACE: Pace = '100';

export const updatesPerSecond = (pace: Pace) => (pace === 'max' ? Infinity : pace === 'slow' ? 0 : Number(pace));
