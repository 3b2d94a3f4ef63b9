import { FAULT_TEXTS, type Params } from '@bigbrain/core';

/** What can be wrong with a file, by the code that the app translates, with its English text. */
export const PROBLEM_TEXTS = {
  ...FAULT_TEXTS,
  'file-too-large': 'The file is larger than {{limit}} MB.',
  'file-empty': 'The file is empty.',
  'not-json': 'The file is not valid JSON: {{detail}}',
  'not-a-game': 'The file is not a BigBrain game: it has no list of "questions".',
  'unknown-format': 'The file is in the format "{{format}}", which this version cannot read.',
  'not-a-question': 'It is not a question with a text and answers.',
  'field-missing': '"{{field}}" is missing.',
  'field-not-one-of': '"{{field}}" must be one of: {{values}}.',
  'field-too-small': '"{{field}}" is too small.',
  'field-too-big': '"{{field}}" is past its limit of {{limit}}.',
  'field-wrong-kind': '"{{field}}" has the wrong kind of value (expected: {{expected}}).',
  'field-invalid': '"{{field}}" {{detail}}.',
} as const;

export interface Problem {
  code: keyof typeof PROBLEM_TEXTS;
  params?: Params;
  /** The question that it is in, counted from 1. */
  question?: { number: number; text: string };
}
