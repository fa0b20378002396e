import type { ComponentType } from 'react';
import type { Titled } from '../../locales/message';

/** The pages beside the lab, at #/<model>/<id>. Each starts from the main run's settings. */
export const PAGES: { id: Titled; Page: ComponentType }[] = [];
