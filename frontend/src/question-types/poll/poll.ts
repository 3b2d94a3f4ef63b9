import { choiceViews } from '../choices/choice-views';

export const poll = choiceViews({ pick: 'one', fixedAnswers: false, keyless: true, wording: ({ text }) => text });
