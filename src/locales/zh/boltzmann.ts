import type { boltzmann as en } from '../en/boltzmann';

export const boltzmann: typeof en = {};
