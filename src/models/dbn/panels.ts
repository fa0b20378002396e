import type { DataProfile } from '../../data/profile';
import type { Titled } from '../../locales/message';
import type { PanelLayout } from '../spec';
import { backPropagates, generates, type NetworkSettings } from './options';

const only = (condition: unknown, ...panels: Titled[]) => (condition ? panels : []);

export function dbnPanels(settings: NetworkSettings & { rival?: boolean }, { image }: DataProfile): PanelLayout {
  const { head, visible, pretrain } = settings;
  const classifies = head === 'classifier' || generates(settings);
  const races = settings.rival && pretrain && backPropagates(settings);
  const drawn = image && visible === 'binary';
  return {
    stage: [
      'stack',
      ...only(generates(settings), 'generate'),
      'separation',
      ...only(pretrain || generates(settings), 'dream'),
      ...only(races, 'rivalFilters'),
      ...only(drawn, generates(settings) ? 'classDraw' : 'draw'),
      'equations',
    ],
    side: ['layerFilters', ...only(classifies, 'confusion')],
    inspector: ['activity'],
    examples: ['reconstructions'],
    detail: ['error'],
    curves: only(classifies, 'accuracy'),
    fit: only(races, 'rival'),
  };
}
