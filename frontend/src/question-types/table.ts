import type { QuestionTypeName } from '@bigbrain/core';
import { judgement } from './judgement/judgement';
import { multiple } from './multiple/multiple';
import type { QuestionViews } from './question-views';
import { single } from './single/single';

export const QUESTION_VIEWS: Record<QuestionTypeName, QuestionViews> = { single, multiple, judgement };
