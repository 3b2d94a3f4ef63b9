import type { QuestionTypeName } from '../game/game-schema';
import { cloud } from './cloud';
import { judgement } from './judgement';
import { multiple } from './multiple';
import { number } from './number';
import { order } from './order';
import { poll } from './poll';
import type { QuestionType } from './question-type';
import { single } from './single';
import { slide } from './slide';
import { typed } from './typed';

export const QUESTION_TYPES: Record<QuestionTypeName, QuestionType> = {
  single,
  multiple,
  judgement,
  typed,
  number,
  order,
  poll,
  cloud,
  slide,
};

/** Those that a stock backend can mark and keep secret. */
export const CLASSIC_TYPE_NAMES: readonly QuestionTypeName[] = ['single', 'multiple', 'judgement'];
