import { expose } from 'comlink';
import { contest } from './benchmark/contest';
import '../runner/refusals';
import { shareCores } from './threads';

shareCores(1, false);
expose(contest);
