import type { probes as en } from '../en/probes';

export const probes: typeof en = {};
