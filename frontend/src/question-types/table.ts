import type { QuestionTypeName } from '@bigbrain/core';
import { cloud } from './cloud/cloud';
import { judgement } from './judgement/judgement';
import { multiple } from './multiple/multiple';
import { number } from './number/number';
import { order } from './order/order';
import { poll } from './poll/poll';
import type { QuestionViews } from './question-views';
import { single } from './single/single';
import { slide } from './slide/slide';
import { typed } from './typed/typed';

export const QUESTION_VIEWS: Record<QuestionTypeName, QuestionViews> = {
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
