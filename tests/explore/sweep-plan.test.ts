import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../src/locales/message';
import { parseSetting } from '../../src/models/options';
import { MODELS, specOf } from '../../src/models/registry';
import { toCsv } from '../../src/runner/csv';
import { planSweep, runsOf, valuesOf } from '../../src/runner/sweep';
import { completeDesign, planOf, suggestDesign, sweepCodec } from '../../src/state/sweep-design';
import { valuesNear } from '../../src/state/variations';

const { options } = specOf('rbm');
const seeded = { seed: 5, numRuns: 500 };

function refusalOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

describe('the values of a sweep', () => {
  it.each([
    ['rate', '0.1, 1e-2,0.1', [0.1, 0.01]],
    ['rate', '0.001..1:4:log', [0.001, 0.01, 0.1, 1]],
    ['momentum', '0.9..0:4', [0.9, 0.6, 0.3, 0]],
    ['hidden', '16..256:5:log', [16, 32, 64, 128, 256]],
    ['hidden', ' 16 64,  9', [16, 64, 9]],
    ['hidden', '4 .. 16 : 3 : log', [4, 8, 16]],
    ['k', '1..3:7', [1, 2, 3]],
    ['sampler', 'cd，pcd', ['cd', 'pcd']],
    ['centring', 'false,true', [false, true]],
  ])('%s=%s', (name, text, values) => expect(valuesOf(options, { name, text })).toEqual(values));

  it.each([
    ['rate', '0..1:3:log', 'sweep.notPositive'],
    ['rate', '0..1:0', 'sweep.notCount'],
    ['rate', '0..1000:3', 'settings.notNumber'],
    ['hidden', '1 6..64:2', 'settings.notWhole'],
    ['rate', '0.1,', 'settings.notNumber'],
    ['sampler', 'cd..pcd:2', 'sweep.noRange'],
    ['constructor', '1..2:2', 'settings.unknown'],
  ])('refuses %s=%s', (name, text, key) =>
    expect(refusalOf(() => planSweep(options, [{ name, text }], 1))?.key).toBe(key),
  );

  it('are valid or refused, whatever is typed', () => {
    const piece = fc.constantFrom('0', '1', '25', '.', '..', ':', ':log', ',', '-', 'e', 'e9', ' ', 'cd');
    const texts = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
    const property = fc.property(fc.constantFrom('rate', 'k', 'sampler'), texts, (name, text) => {
      let values: unknown[] = [];
      if (refusalOf(() => (values = planSweep(options, [{ name, text }], 1).axes[0].values))) return;
      expect(values.map((value) => parseSetting(options, name, String(value)))).toEqual(values);
    });
    fc.assert(property, seeded);
  });
});

describe('the plan of a sweep', () => {
  it('refuses a large one by its size, before making any of it', () => {
    const variations = [
      { name: 'rate', text: '0..1:1000000000' },
      { name: 'k', text: '1,2' },
    ];
    expect(refusalOf(() => planSweep(options, variations, 3))).toMatchObject({
      key: 'sweep.tooLarge',
      values: { runs: 6e9, limit: 500 },
    });
  });

  it('gives every cell one seed before any has the next', () => {
    const plan = planSweep(options, [{ name: 'k', text: '1,5' }], 2);
    expect(runsOf(plan, { seed: 7, k: 3 }).map(({ k, seed }) => [k, seed])).toEqual([
      [1, 7],
      [5, 7],
      [1, 8],
      [5, 8],
    ]);
  });

  it('comes back from its link as it was typed', () => {
    const property = fc.property(fc.string({ unit: 'grapheme' }), fc.string(), fc.boolean(), (text, seeds, ais) => {
      const design = { variations: [{ name: 'rate', text }], epochs: '2', seeds, ais };
      const path = sweepCodec.encode(design);
      expect(path).not.toMatch(/[?#\s]/);
      expect(completeDesign(sweepCodec.decode(path), options, { ...design, variations: [] })).toEqual(design);
    });
    fc.assert(property, seeded);
  });

  it('is read from a link of the first release', () => {
    const written = sweepCodec.decode('sweep/rate=0.001..1:4:log/layers=8/hidden=16,64/@epochs=5/@seeds=3/@ais');
    expect(completeDesign(written, options, { variations: [], epochs: '1', seeds: '1', ais: false })).toEqual({
      variations: [
        { name: 'rate', text: '0.001..1:4:log' },
        { name: 'hidden', text: '16,64' },
      ],
      epochs: '5',
      seeds: '3',
      ais: true,
    });
  });

  it.each(MODELS)('is offered for $id, as are values for each of its options', ({ options }) => {
    const settings = Object.fromEntries(Object.entries(options).map(([name, option]) => [name, option.default]));
    expect(planOf(options, suggestDesign(options, settings, 100)).plan.cells.length).toBeGreaterThan(3);
    for (const [name, option] of Object.entries(options)) {
      const values = valuesNear(option, option.default, 3);
      // “all” is no value to set beside its own parts.
      expect(values.includes(option.default), name).toBe(option.default !== 'all');
      expect(valuesOf(options, { name, text: values.join() }), name).toEqual(values);
    }
  });
});

it('writes CSV in which text cannot be a formula, and numbers stay numbers', () => {
  const csv = toCsv(
    ['=name', '值'],
    [
      ['@x', -1.5],
      [' +1\n2', NaN],
      ['a,"b"', 1e-7],
    ],
  );
  expect(csv[0]).toBe('\uFEFF');
  expect(Papa.parse(csv, { skipEmptyLines: true }).data).toEqual([
    ["'=name", '值'],
    ["'@x", '-1.5'],
    ["' +1\n2", ''],
    ['a,"b"', '1e-7'],
  ]);
});
