import { test } from 'vitest';
import { MODELS } from '../../src/models/registry';
import { keepsTheContract } from './contract';

test.each(MODELS)('$id keeps the contract on WebGL', (spec) => keepsTheContract(spec, 'webgl', 24));
