import { expose } from 'comlink';
import { contest } from './benchmark/contest';
import '../runner/refusals';

expose(contest);
