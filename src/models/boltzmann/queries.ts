import { readNow, type Matrix } from '../../kernels/matrix';
import { logPartition } from '../../learning/boltzmann/exact';
import {
  drawsFrom,
  netInput,
  randomStates,
  type Draw,
  type Machine,
  type States,
} from '../../learning/boltzmann/machine';
import { SETTLING } from '../../learning/boltzmann/phases';
import { rowOf, sigmoid } from '../../learning/numbers';
import type { Queries } from '../queries';
import { reconstructionOf } from './learning-views';
import { LIMITS, type BoltzmannSettings } from './options';
import { readMachine, readStates, uploadRows } from './state';

/** Draws each of the units `free` in turn, in place. */
function sweepOver(machine: Machine, s: States, free: number[], temperature: number, draw: Draw): void {
  for (const unit of free) s[unit] = Number(draw() < sigmoid(netInput(machine, s, unit) / temperature));
}

const visibleChances = (machine: Machine, s: States, columns: number) =>
  new Float32Array(columns).map((_, unit) => sigmoid(netInput(machine, s, unit)));

/** Of a machine that has learnt. A hetero-associator has learnt its outputs given its inputs, and no rows whole. */
export function machineQueries(weights: Matrix, { task }: BoltzmannSettings): Queries {
  const { device, rows: size } = weights;
  const units = Array.from({ length: size }, (_, unit) => unit);
  const withHidden = (v: States, draw: Draw) => randomStates(size, draw).map((state, unit) => v[unit] ?? state);

  const sample: Queries['sample'] = (examples) => ({
    starts: ['noise', 'data'],
    draw(from, sweeps, key) {
      const [machine, draw] = [readMachine(weights), drawsFrom(key)];
      const ends = readStates(examples).map((v) => {
        const s = from === 'data' ? withHidden(v, draw) : randomStates(size, draw);
        if (from === 'noise') for (const temperature of SETTLING) sweepOver(machine, s, units, temperature, draw);
        else sweepOver(machine, s, units.slice(v.length), 1, draw);
        for (let t = 0; t < sweeps; t++) sweepOver(machine, s, units, 1, draw);
        return s;
      });
      const { columns } = examples;
      return {
        samples: uploadRows(
          device,
          ends.map((s) => s.subarray(0, columns)),
        ),
        means: uploadRows(
          device,
          ends.map((s) => visibleChances(machine, s, columns)),
        ),
      };
    },
  });

  return {
    sample: task === 'hetero' ? undefined : sample,
    fill(start, known, sweeps, key) {
      const [machine, draw, missing] = [readMachine(weights), drawsFrom(key), readNow(known.missing)];
      const counted = Math.ceil(sweeps / 2);
      const means = readStates(start).map((v, row) => {
        const gaps = rowOf(missing, v.length, row);
        const free = units.filter((unit) => gaps[unit] ?? true);
        const s = withHidden(v, draw);
        const mean = new Float32Array(v.length);
        for (const temperature of SETTLING) sweepOver(machine, s, free, temperature, draw);
        for (let t = 0; t < sweeps; t++) {
          sweepOver(machine, s, free, 1, draw);
          if (t >= sweeps - counted)
            visibleChances(machine, s, v.length).forEach((p, unit) => (mean[unit] += p / counted));
        }
        return mean;
      });
      return uploadRows(device, means);
    },
    score(v) {
      const [machine, rows] = [readMachine(weights), readStates(v)];
      const energies = async () => Float64Array.from(rows, (row) => -logPartition(machine, row));
      return {
        back: uploadRows(
          device,
          rows.map((row) => reconstructionOf(machine, row)),
        ),
        freeEnergy: size - v.columns <= LIMITS.listedUnits ? energies() : undefined,
      };
    },
  };
}
