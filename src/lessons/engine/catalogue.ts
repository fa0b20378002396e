import type { Lesson } from './lesson';

const FILES = import.meta.glob<Lesson>('../*.ts', { eager: true, import: 'lesson' });

/** A lesson is a file of src/lessons that exports `lesson`. Its id is the file's name. */
export const LESSONS = Object.entries(FILES)
  .map(([path, lesson]) => ({ ...lesson, id: path.slice('../'.length, -'.ts'.length) }))
  .sort((a, b) => a.order - b.order);

export type ListedLesson = (typeof LESSONS)[number];

/** The `page` of a link to a step, which counts from 0 here and from 1 there. */
export const pageOf = ({ id }: ListedLesson, step = 0) => `lessons/${id}/${step + 1}`;
