import { readNumber, type PublicQuestion, type Selection, type SolvedQuestion } from '@bigbrain/core';
import type { TFunction } from 'i18next';

export const numberIn = ([text = '']: Selection): number | null => readNumber(text);

export const withUnit = ({ unit }: PublicQuestion, words: string): string =>
  unit?.trim() ? `${words}\u00a0${unit.trim()}` : words;

export function describeNumber(question: PublicQuestion, selection: Selection, t: TFunction): string {
  const value = numberIn(selection);
  return value === null ? '' : withUnit(question, t('figure', { value }));
}

export function describeTarget(question: SolvedQuestion, t: TFunction): string {
  const { correctAnswers, tolerance, nearest } = question;
  const value = numberIn(correctAnswers);
  if (value === null) return '';
  const margin = tolerance && !nearest ? ` ± ${t('figure', { value: tolerance })}` : '';
  return withUnit(question, t('figure', { value }) + margin);
}
