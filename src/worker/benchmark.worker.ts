import { expose } from 'comlink';
import { contest } from './benchmark/contest';
import './refusals';

expose(contest);
