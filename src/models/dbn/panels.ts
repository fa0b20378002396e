import type { PanelLayout } from '../spec';

export function dbnPanels(): PanelLayout {
  return { stage: ['equations'], side: ['filters'], examples: ['reconstructions'], curves: ['error'] };
}
