import { create } from 'zustand';
import { useLive, useView } from '../../hooks';

const useMoved = create<{ run?: number; threshold?: number }>(() => ({}));

/** Undefined follows the validation people. One that was moved holds for its own run alone. */
export function useThreshold(): [number | undefined, (threshold?: number) => void] {
  const run = useLive(({ info }) => info.id);
  const moved = useMoved((state) => (state.run === run ? state.threshold : undefined));
  return [moved, (threshold) => useMoved.setState({ run, threshold })];
}

export const useVerification = () => useView('verification', { threshold: useThreshold()[0] }, { lag: 250 });
