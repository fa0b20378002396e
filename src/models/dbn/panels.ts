import type { DataProfile } from '../../data/profile';
import type { Titled } from '../../locales/message';
import type { PanelLayout } from '../spec';
import type { NetworkSettings } from './options';

const only = (condition: unknown, ...panels: Titled[]) => (condition ? panels : []);

export function dbnPanels(settings: NetworkSettings & { rival?: boolean }, { image }: DataProfile): PanelLayout {
  const { head, visible, pretrain } = settings;
  const classifies = head === 'classifier';
  const races = settings.rival && pretrain && head !== 'none';
  return {
    stage: [
      'stack',
      'separation',
      'dream',
      ...only(races, 'rivalFilters'),
      ...only(image && visible === 'binary', 'draw'),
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
