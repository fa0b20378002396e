import type { Direction } from '../../kernels/device';
import type { Matrix } from '../../kernels/matrix';
import { plus, type Pencil } from './pencil';

/** The two parts of each unit's input, for one example. */
export interface Inputs {
  biases: Float32Array;
  sums: Float32Array;
}

export async function inputsOf(theta: Matrix, direction: Direction, states: Matrix, row = 0): Promise<Inputs> {
  const { device } = theta;
  const [visible, hidden] = [theta.rows - 1, theta.columns - 1];
  const edge =
    direction === 'up' ? { row: visible, rows: 1, columns: hidden } : { rows: visible, column: hidden, columns: 1 };
  const [biases, sums] = await Promise.all([
    device.read(theta, edge),
    device.read(device.layer(states, theta, direction, { kind: 'linear', withoutBias: true }), { row, rows: 1 }),
  ]);
  return { biases, sums };
}

export const biasPlusSum = (pencil: Pencil, { biases, sums }: Inputs, unit: number) =>
  plus(pencil.read('bias', biases[unit]), pencil.read('sum', sums[unit]));
