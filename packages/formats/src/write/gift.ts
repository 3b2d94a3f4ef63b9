import { DEFAULT_SECONDS, VERDICTS, type Question } from '@bigbrain/core';
import { extrasLost, lossesIf, rightPositions, type Fitted, type LossCode } from './fitting';
import { plainText } from './plain-text';

/** Keeps `<b>` from being HTML, and a leading `//`, `%50%` or `[html]` from being syntax. Answers inherit it. */
const PLAIN = '[plain]';

const escaped = (text: string): string => text.replace(/[\\~=#{}:]/g, '\\$&').replaceAll('\n', '\\n');

const inner = (text: string): string => (/^[[%]/.test(text) ? PLAIN : '') + escaped(text);

const choices = ({ answers, correctAnswers }: Question, right: string, wrong: string): string[] =>
  answers.map(({ id, text }) => (correctAnswers.includes(id) ? right : wrong) + inner(text));

function answerLines(question: Question): { lines: string[]; lost?: LossCode[] } {
  switch (question.type) {
    case 'single':
      return { lines: choices(question, '=', '~') };
    case 'multiple': {
      // Moodle takes only the weights on its list, which has thirds and sixths to five decimals.
      const share = Number((100 / question.correctAnswers.length).toFixed(5));
      return { lines: choices(question, `~%${share}%`, '~%-100%') };
    }
    case 'judgement':
      // With other words or in another order, TRUE could name the wrong answer.
      if (question.answers.some(({ text }, position) => text !== VERDICTS[position]))
        return { lines: choices(question, '=', '~'), lost: ['as-single'] };
      return { lines: [rightPositions(question)[0] === 0 ? 'TRUE' : 'FALSE'] };
  }
}

export function giftBlock(question: Question): Fitted<string> {
  const { text, explanation, duration } = question;
  const { lines, lost = [] } = answerLines(question);
  const body = [...lines, ...(explanation ? [`####${inner(explanation)}`] : [])];
  return {
    entry: `${PLAIN}${escaped(text)} {\n${body.map((line) => `\t${line}\n`).join('')}}\n`,
    lost: [...lost, ...lossesIf({ time: duration !== DEFAULT_SECONDS }), ...extrasLost(question)],
  };
}

/** With no byte order mark, which Moodle may take for part of the first line. */
export const giftText = (name: string, blocks: string[]): string =>
  [`// ${plainText(name).replace(/\s+/g, ' ')}\n`, ...blocks].join('\n');
