import type { Draft, DraftAnswer } from './draft';
import type { RichText } from './html-text';
import type { Problem } from './problem';

/** Moodle writes maths between `\(` and `\)`, or `\[` and `\]`. */
export const withOurMaths = (text: string): string =>
  text.replace(/\\[([]((?:[^\\]|\\[^()[\]]){1,2000})\\[)\]]/g, (_, maths: string) => `$$${maths.trim()}$$`);

export interface GradedAnswer extends RichText {
  /** The percentage of the mark that it earns. */
  credit: number;
  feedback: string;
}

/** Full credit makes an answer right. Where none has it, or several may be chosen, any credit does. */
export function gradedChoice(
  graded: GradedAnswer[],
  { general, several = false }: { general: string; several?: boolean },
): Pick<Draft, 'type' | 'answers' | 'explanation' | 'fault'> & { changes: Problem[] } {
  const shared = several || !graded.some(({ credit }) => credit >= 100);
  const isRight = ({ credit }: GradedAnswer): boolean => (shared ? credit > 0 : credit >= 100);
  const answers: DraftAnswer[] = graded.map((answer) => ({ text: answer.text, right: isRight(answer) }));
  const changes: Problem[] = [];
  if (graded.some((answer) => answer.credit > 0 && !isRight(answer))) changes.push({ code: 'partial-credit' });
  if (graded.some(({ media }) => media.length > 0)) changes.push({ code: 'media-dropped' });
  const feedback = new Set(graded.filter(isRight).map((answer) => answer.feedback));
  return {
    type: shared ? 'multiple' : 'single',
    answers,
    explanation: general || [...feedback].filter(Boolean).join('\n'),
    changes,
    ...(graded.some(({ text, media }) => text === '' && media.length > 0) && { fault: { code: 'picture-answers' } }),
  };
}

/** Moodle shuffles as it shows, so authors often write the right answer first throughout. */
export function shuffleIfRightIsFirst(drafts: Draft[]): Draft[] {
  const choices = drafts.filter(({ type, fault }) => !fault && type === 'single');
  const alwaysFirst = choices.length >= 4 && choices.every(({ answers }) => answers[0]?.right);
  return alwaysFirst ? drafts.map((draft) => ({ ...draft, shuffle: draft.type === 'single' })) : drafts;
}
