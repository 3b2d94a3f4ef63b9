import { VERDICTS } from '@bigbrain/core';
import { choiceViews } from '../choices/choice-views';

export const judgement = choiceViews({
  pick: 'one',
  fixedAnswers: true,
  wording({ text }, t) {
    if (text === VERDICTS[0]) return t('types.judgement.true');
    return text === VERDICTS[1] ? t('types.judgement.false') : text;
  },
});
