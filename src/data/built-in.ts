import type { Catalogue } from './catalogue';
import { catalogue as general } from './catalogues/general';

const CATALOGUES = import.meta.glob<Catalogue>('./catalogues/*.ts', { eager: true, import: 'catalogue' });

export const BUILT_IN: Catalogue = Object.assign({ ...general }, ...Object.values(CATALOGUES));

export const isBuiltIn = (id: string) => Object.hasOwn(BUILT_IN, id);
