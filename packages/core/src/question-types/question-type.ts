import type { Fault } from '../game/faults';
import type { Question } from '../game/game-schema';
import type { Random } from '../random';

/** What a player has chosen. Empty means no answer. */
export type Selection = string[];

/** The rules of one type of question. */
export interface QuestionType {
  /** Reshapes a blank question, or one of another type, so that this type's editor can show it. */
  adopt(question: Question, random: Random): Question;
  /** Whether its answers keep their order when a session shuffles them. */
  fixedOrder?: true;
  faults(question: Question): Fault[];
  /** Whether a player could have made this selection. It is never empty here. */
  allows(question: Question, selection: Selection): boolean;
  /** Whether a host may fix a played question to this key. It is never empty here. */
  allowsKey(question: Question, key: Selection): boolean;
  isRight(question: Question, selection: Selection): boolean;
}
