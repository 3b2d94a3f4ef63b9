import type { Question } from '../game/game-schema';
import { LIMITS } from '../limits';
import type { QuestionType } from './question-type';
import { isOneSlip, normalForm } from './spelling';
import { isWritten, releaseKey, rightTexts, tallyEntries, writesOne } from './writing';

const entryKey = ({ ignoreAccents }: Question, text: string): string => normalForm(text, ignoreAccents);

/** A reveal compares one key with every answer in the room. */
const normalKeys = new WeakMap<Question, string[]>();

function normalKey(question: Question): string[] {
  const key = normalKeys.get(question) ?? question.correctAnswers.map((text) => entryKey(question, text));
  normalKeys.set(question, key);
  return key;
}

export const typed: QuestionType = {
  written: true,
  fields: ['ignoreAccents', 'allowSlip'],
  adopt(question) {
    const accepted = rightTexts(question);
    return { ignoreAccents: true, ...question, answers: [], correctAnswers: accepted.length > 0 ? accepted : [''] };
  },
  release: releaseKey,
  faults({ correctAnswers }) {
    const blanks = correctAnswers.filter((text) => normalForm(text) === '').length;
    if (blanks === correctAnswers.length) return ['no-right-answer'];
    return blanks > 0 ? ['blank-right-answer'] : [];
  },
  allows: (_question, selection) => writesOne(selection, LIMITS.typedAnswer),
  allowsKey: (_question, key) => key.every((text) => isWritten(text, LIMITS.typedAnswer)),
  isRight(question, [text = '']) {
    const [key, given] = [normalKey(question), entryKey(question, text)];
    return key.includes(given) || (question.allowSlip === true && key.some((accepted) => isOneSlip(accepted, given)));
  },
  entryKey,
  tally: (question, given) => tallyEntries(given, (text) => entryKey(question, text)),
};
