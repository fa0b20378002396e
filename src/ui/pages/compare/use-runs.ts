import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { createStore, useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Pace } from '../../../runner/pace';
import type { Setup } from '../../../runner/session';
import { openCompared } from '../../../state/compared-runs';
import type { LiveRun, LiveState } from '../../../state/live-run';

const NONE: LiveRun[] = [];

/** A run for each setup; all are replaced when any setup changes. Empty until they have workers. */
export function useRuns(setups: Setup[], pace: Pace): LiveRun[] {
  const json = JSON.stringify(setups);
  const [store] = useState(() => createStore(() => ({ json: '', runs: NONE })));
  useEffect(() => {
    const { runs, close } = openCompared(JSON.parse(json));
    store.setState({ json, runs });
    return close;
  }, [store, json]);
  const runs = useStore(store, (held) => (held.json === json ? held.runs : NONE));
  useEffect(() => runs.forEach((run) => run.setPace(pace)), [runs, pace]);
  return runs;
}

/** `useLive`, for several runs at once. */
export function useEach<T>(runs: LiveRun[], select: (state: LiveState) => T): T[] {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const stops = runs.map((run) => run.store.subscribe(onChange));
      return () => stops.forEach((stop) => stop());
    },
    [runs],
  );
  const read = useShallow((all: LiveRun[]) => all.map((run) => select(run.store.getState())));
  return useSyncExternalStore(subscribe, () => read(runs));
}
