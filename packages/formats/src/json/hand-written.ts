import { randomId, VERDICTS, type Random } from '@bigbrain/core';
import { isRecord, type Fields } from './fields';

const asText = (value: unknown): unknown =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;

const asNumber = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;

const CONVERSIONS: Record<string, (value: unknown) => unknown> = {
  id: asText,
  text: asText,
  duration: asNumber,
  points: asNumber,
};

const converted = (fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      Object.hasOwn(CONVERSIONS, name) ? CONVERSIONS[name]?.(value) : value,
    ]),
  );

/**
 * Spells out the short cuts that people take when they write our format by hand: numbers for texts and the reverse,
 * bare texts for answers, and a judgement with no answers. A question that we wrote comes back as it is.
 */
export function spellOut(question: Fields, random: Random): Fields {
  const isJudgement = question.type === 'judgement';
  const written = question.answers ?? (isJudgement ? VERDICTS : undefined);
  if (!Array.isArray(written)) return converted(question);
  const keys = [question.correctAnswers ?? []].flat().map(asText);
  if (written.some(isRecord)) {
    const answers = written.map((answer: unknown) => (isRecord(answer) ? converted(answer) : answer));
    return { ...converted(question), answers, correctAnswers: keys };
  }

  // Bare answers have no ids, so the key can only name them by their text.
  const answers = written.map((text: unknown) => ({ id: randomId(random), text: asText(text) }));
  const plain = (text: unknown): unknown => (isJudgement && typeof text === 'string' ? text.toLowerCase() : text);
  const correctAnswers = keys.map((key) => answers.find(({ text }) => plain(text) === plain(key))?.id ?? key);
  return { ...converted(question), answers, correctAnswers };
}
