import type { QuestionTypeName } from '../game/game-schema';
import { judgement } from './judgement';
import { multiple } from './multiple';
import type { QuestionType } from './question-type';
import { single } from './single';

export const QUESTION_TYPES: Record<QuestionTypeName, QuestionType> = { single, multiple, judgement };
