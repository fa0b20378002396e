import type { Device } from '../kernels/device';
import type { Matrix } from '../kernels/matrix';

/** [labels, classes] */
export function oneHot(device: Device, labels: Int32Array, classes: number): Matrix {
  const values = new Float32Array(labels.length * classes);
  labels.forEach((label, i) => (values[i * classes + label] = 1));
  return device.upload(labels.length, classes, values);
}
