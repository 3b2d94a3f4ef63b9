import { chooseTarget, type Chart, type Level } from '@bigbrain/arcade/battleships';
import { answerWith } from '../thinking';

answerWith(({ chart, level }: { chart: Chart; level: Level }) => chooseTarget(chart, level, Math.random));
