import type { course as en } from '../en/course';

export const course: typeof en = {};
