import Papa from 'papaparse';
import { Refusal } from '../../locales/message';
import { LIMITS } from '../limits';
import { firstRows, kindOfCell, usualWidth, type Row } from './cells';

/** In order of precedence: a comma or a space is also found inside numbers. */
export const DELIMITERS = {
  tab: '\t',
  semicolon: ';',
  bar: '|',
  colons: '::',
  comma: ',',
  'wide-comma': '，',
  space: ' ',
};
export type Delimiter = keyof typeof DELIMITERS;

const CHUNK_BYTES = 2 ** 17;
const GUESS_ROWS = 50;
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

/** The text in pieces, so that no string as large as the file exists. Every line ends in \n, the last one too. */
export function* textChunks(bytes: Uint8Array, file: string): Generator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = start + CHUNK_BYTES;
    if (bytes[end] === LINE_FEED) end++; // Keeps \r\n in one piece.
    let text: string;
    try {
      text = decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
    } catch {
      throw new Refusal('importing.notText', { file });
    }
    if (text.includes('\0')) throw new Refusal('importing.notText', { file });
    yield text.replace(/\r\n?/g, '\n');
  }
  yield '\n';
}

/** The complete rows of a text, the length they take, and the first of them with a misplaced quote. */
function splitRows(text: string, delimiter: Delimiter): { rows: string[][]; length: number; faulty?: number } {
  if (delimiter === 'space') {
    const lines = text.split('\n');
    const length = text.length - lines.pop()!.length;
    const unquote = (cell: string) => (cell[0] === '"' ? cell.replace(/^"(.*)"$/, '$1') : cell);
    return { rows: lines.map((line) => line.match(/"[^"]*"|\S+/g)?.map(unquote) ?? []), length };
  }
  const parser = new Papa.Parser({ delimiter: DELIMITERS[delimiter], newline: '\n' });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
  return { rows: data, length: meta.cursor, faulty: errors[0]?.row };
}

export function* delimitedRows(bytes: Uint8Array, delimiter: Delimiter, file: string): Generator<Row> {
  let line = 1;
  let rest = '';
  for (const chunk of textChunks(bytes, file)) {
    const text = rest + chunk;
    const { rows, length, faulty } = splitRows(text, delimiter);
    const mayWrap = text.includes('"');
    for (const [index, cells] of rows.entries()) {
      if (index === faulty) throw new Refusal('importing.badQuote', { file, line });
      yield { line, cells };
      line += mayWrap ? cells.join('').split('\n').length : 1;
    }
    rest = text.slice(length);
    if (rest.length > LIMITS.lineCharacters) break;
  }
  if (rest.includes('\n')) throw new Refusal('importing.badQuote', { file, line });
  if (rest) throw new Refusal('importing.lineTooLong', { file, line, limit: LIMITS.lineCharacters });
}

/** At least as many as the rows, found without parsing: blank lines do not count. Stops above the limit on rows. */
export function countLines(bytes: Uint8Array): number {
  const endsLine = (byte: number) => byte === LINE_FEED || byte === CARRIAGE_RETURN;
  let lines = endsLine(bytes[bytes.length - 1]) ? 0 : 1;
  for (const ending of [LINE_FEED, CARRIAGE_RETURN]) {
    for (let at = bytes.indexOf(ending); at >= 0 && lines <= LIMITS.rows; at = bytes.indexOf(ending, at + 1)) {
      if (!endsLine(bytes[at - 1])) lines++;
    }
  }
  return lines;
}

/** The last line if nothing ends it, as in a download that broke off. A quote may belong to the lines before it. */
export function unendedRow(bytes: Uint8Array, delimiter: Delimiter): Row | undefined {
  const tail = bytes.subarray(bytes.lastIndexOf(LINE_FEED) + 1);
  if (tail.length === 0 || tail.length > LIMITS.lineCharacters) return undefined;
  const text = new TextDecoder().decode(tail);
  if (/["\r]/.test(text)) return undefined;
  let line = 1;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) line++;
  return { line, cells: splitRows(`${text}\n`, delimiter).rows[0] };
}

/** The delimiter that yields the most numbers in rows of one width. */
export function guessDelimiter(bytes: Uint8Array, file: string): Delimiter {
  function score(delimiter: Delimiter): number {
    const rows: Row[] = [];
    try {
      firstRows(delimitedRows(bytes, delimiter, file), GUESS_ROWS, rows);
    } catch (error) {
      // The rows before a fault still count; reading with the winner reports it.
      if (!(error instanceof Refusal)) throw error;
    }
    const width = usualWidth(rows);
    const regular = rows.filter(({ cells }) => cells.length === width);
    const numbers = regular.flatMap(({ cells }) => cells.filter((cell) => kindOfCell(cell) === 'number')).length;
    // The halves settle ties: cells that are split beat whole lines, and whole lines are read as CSV.
    if (width > 1) return numbers + 0.5;
    return delimiter === 'comma' ? numbers + 0.25 : 0;
  }
  const scores = (Object.keys(DELIMITERS) as Delimiter[]).map((delimiter) => ({ delimiter, score: score(delimiter) }));
  return scores.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}
