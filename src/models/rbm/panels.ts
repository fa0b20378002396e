import type { PanelLayout } from '../spec';

export function rbmPanels(): PanelLayout {
  return {
    stage: ['stepper', 'equations'],
    side: ['filters'],
    inspector: ['unit'],
    examples: ['reconstructions'],
    detail: ['activations', 'histograms'],
    curves: ['error'],
    fit: ['likelihood'],
  };
}
