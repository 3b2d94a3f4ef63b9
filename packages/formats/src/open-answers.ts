import { LIMITS, readNumber } from '@bigbrain/core';
import { resolveKey, resolveOrder, type Keyed, type KeyMeaning } from './answer-key';
import { cut } from './cut';
import { isChoice, rightThenWrong, verdictAnswers, type Draft } from './draft';
import { isPlainNumber } from './number-key';
import type { Problem } from './problem';
import { verdictOf } from './words';

// Tables, lists and JSON have options and a key. This is what those mean where there is nothing to choose from.

const withChange = (draft: Draft, change: Problem): Draft => ({
  ...draft,
  changes: [...(draft.changes ?? []), change],
});

/** A bar or a line break parts the spellings that one key accepts. */
function accepting(draft: Draft, texts: string[]): Draft {
  const lists = texts.map((text) => {
    const parts = text.split(/[|\n]/, LIMITS.acceptedAnswers + 1).map((part) => part.trim());
    return parts.includes('') ? [text] : parts;
  });
  const split = texts.find((_, at) => lists[at]?.length !== 1);
  const read = { ...draft, answers: rightThenWrong(lists.flat(), []) };
  return split === undefined ? read : withChange(read, { code: 'answer-split', params: { value: cut(split, 60) } });
}

function acceptedOptions(draft: Draft, keyed: Keyed, meaning: KeyMeaning): Draft {
  const { options, keys, flagged } = keyed;
  const listed = options.filter(Boolean);
  if (listed.length === 0) return accepting(draft, keys);
  const named = flagged?.length
    ? flagged
    : (resolveKey(keyed, meaning) ?? resolveKey(keyed, 'text') ?? resolveKey(keyed, 'letter'));
  if (!named) return { ...draft, answers: rightThenWrong([...keys, ...listed], []) };
  const marked = new Set(named);
  const answers = options.map((text, at) => ({ text, right: marked.has(at) }));
  const isNarrower = answers.some(({ text, right }) => text !== '' && !right);
  return isNarrower ? withChange({ ...draft, answers }, { code: 'unmarked-dropped' }) : { ...draft, answers };
}

/** The items stand in the right order, unless a key lists them in another. */
function orderedOptions(draft: Draft, keyed: Keyed, meaning: KeyMeaning): Draft {
  const { options, keys } = keyed;
  const listing = (items: string[]): Draft => ({ ...draft, answers: rightThenWrong(items, []) });
  if (!options.some(Boolean)) return listing(keys.length === 1 ? (keys[0] ?? '').split(/[|\n→]|\s-?>\s/) : keys);
  if (keys.length === 0) return listing(options);
  const [order, rival] = resolveOrder(keyed, meaning);
  if (!order) return { ...draft, fault: { code: 'incomplete-order' } };
  if (rival) return { ...draft, fault: { code: 'order-unclear', params: { value: cut(keys.join(', '), 60) } } };
  return listing(order.map((at) => options[at] ?? ''));
}

/** The answers of a question that its file says is no choice. */
export function withStatedAnswers(draft: Draft, keyed: Keyed, meaning: KeyMeaning): Draft {
  const { options, keys } = keyed;
  switch (draft.type) {
    case 'order':
      return orderedOptions(draft, keyed, meaning);
    case 'poll':
    case 'cloud': {
      const answers = options.map((text, at) => ({ text, right: keyed.flagged?.includes(at) === true }));
      return keys.length > 0 ? withChange({ ...draft, answers }, { code: 'key-dropped' }) : { ...draft, answers };
    }
    case 'slide':
      return { ...draft, body: draft.body || [...options, ...keys].filter(Boolean).join('\n') };
    default:
      if (!draft.mayBeOpen || keys.length > 0 || options.some(Boolean)) return acceptedOptions(draft, keyed, meaning);
      return withChange({ ...draft, type: 'cloud' }, { code: 'made-cloud', params: { limit: LIMITS.cloudEntry } });
  }
}

const isBare = ({ options, keys }: Keyed): boolean => keys.length > 0 && !options.some(Boolean);

/**
 * Gives a reader for the questions of a file that have a right answer and no wrong ones. It gives null for any other.
 * `hasChoices` says that the file has a place for wrong answers, so that their lack may be a mistake.
 */
export function bareReader(
  all: Keyed[],
  meaning: KeyMeaning,
  hasChoices: boolean,
): (draft: Draft, keyed: Keyed) => Draft | null {
  const bare = all.filter(isBare).map(({ keys: [key = ''] }) => key);
  const verdicts = bare.filter((key) => verdictOf(key) !== null);
  // Among other short answers, "F", "No" and "Si" are as likely chemical elements.
  const hasVerdicts = verdicts.some((key) => key.length > 2) || verdicts.length * 2 > bare.length;
  const pointsAtOption = (key: string): boolean =>
    hasChoices && resolveKey({ text: '', options: [...'······'], keys: [key] }, meaning) !== null;

  return (draft, keyed) => {
    if (!isChoice(draft.type) || !isBare(keyed)) return null;
    const [key = '', ...others] = keyed.keys;
    const verdict = others.length === 0 && (hasVerdicts || draft.type === 'judgement') ? verdictOf(key) : null;
    if (verdict !== null) return { ...draft, type: 'judgement', answers: verdictAnswers(verdict) };
    if (draft.type !== 'choice' || pointsAtOption(key)) return { ...draft, fault: { code: 'too-few-answers' } };
    return asAsked(draft, keyed.keys, hasChoices);
  };
}

/** A question to type the answer to: a number where that is plain, or where a tolerance says so. */
export function asAsked(draft: Draft, answers: string[], isNoted: boolean): Draft {
  const isNumber = answers.length === 1 && (isPlainNumber(answers[0] ?? '') || Boolean(draft.tolerance));
  const asked = accepting({ ...draft, type: isNumber ? 'number' : 'typed' }, answers);
  const [value = ''] = answers;
  const looksLikeNumber = !isNumber && answers.length === 1 && /[.,]/.test(value) && readNumber(value) !== null;
  const told = looksLikeNumber
    ? withChange(asked, { code: 'number-as-text', params: { value: cut(value, 60) } })
    : asked;
  return isNoted ? withChange(told, { code: 'made-typed' }) : told;
}
