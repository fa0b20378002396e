import { Refusal } from '../../locales/message';
import { openNpz } from '../formats/npz';
import { readNpy } from '../formats/npy';
import { arrange } from './arrange';
import { identify } from './identify';
import { readArrays } from './read-arrays';
import type { Choices, InputFile, Reading } from './reading';

export type { Choices, InputFile, Reading } from './reading';

export async function readFiles(files: InputFile[], choices: Choices = {}): Promise<Reading> {
  const { known, foreign } = identify(files, files[0].path);
  if (known.length === 0) throw foreign[0]?.refusal ?? new Refusal('importing.nothingToRead', { file: files[0].path });
  const { path, bytes, kind } = known[0];
  const arrays =
    kind === 'npz'
      ? [...openNpz(bytes, path)].map(([name, read]) => ({ name, place: `${path} (${name})`, read }))
      : [{ name: path, place: path, read: () => readNpy(bytes, path) }];
  return arrange(readArrays(arrays, path, choices), path, choices);
}
