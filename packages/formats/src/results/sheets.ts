import { LIMITS, percentRight, playerPercent, reportHeadline, type Report, type Verdict } from '@bigbrain/core';
import type { Cell, Column, Sheet } from '../write/sheet';
import { answerText, inSeconds, type Tally } from './tally';

/** Excel's most, less the header. */
const ROWS_PER_SHEET = 1_048_575;

const RESULTS: Record<Verdict, string> = {
  right: 'Right',
  wrong: 'Wrong',
  unanswered: 'No answer',
  void: 'Void',
  absent: 'Joined later',
};

const figure = (header: string): Column => ({ header, width: Math.max(9, header.length + 3) });
const words = (header: string, width: number): Column => ({ header, width });
const PLAYER = words('Player', LIMITS.playerName + 2);

const tenths = (value: number | null): number | null => (value === null ? null : Math.round(value * 10) / 10);

export function summarySheet({ report, played }: Tally): Sheet {
  const { averageScore, percentRight: percent, hardest } = reportHeadline(report);
  const { playedAt } = report;
  return {
    name: 'Summary',
    columns: [words('Item', 22), words('Value', 40)],
    rows: [
      ['Game', report.title],
      ['PIN', report.pin],
      ['Played (UTC)', playedAt === null ? null : new Date(playedAt).toISOString().slice(0, 16).replace('T', ' ')],
      ['Status', report.live ? 'Still running' : 'Ended'],
      ['Scoring', report.scoring === 'speed' ? 'Speed' : 'Accuracy'],
      ['Players', report.players.length],
      ['Questions', report.questions.length],
      ['Questions played', played.length],
      ['Average score', averageScore],
      ['Right (%)', tenths(percent)],
      ['Hardest question', hardest === null ? null : hardest + 1],
    ],
  };
}

/** One row a player, best first. It is also the whole of the CSV. */
export function playersSheet({ report, played, outcome }: Tally): Sheet {
  function* rows(): Generator<Cell[]> {
    for (const player of report.players) {
      const row: Cell[] = [player.rank, player.name, player.score, player.rightCount, tenths(playerPercent(player))];
      for (const position of played) {
        const { answer, points, seconds } = outcome(player.id, position);
        row.push(answer, points, seconds);
      }
      yield row;
    }
  }
  const perQuestion = played.flatMap((position) => {
    const label = `Q${position + 1}`;
    return [words(`${label} answer`, 20), figure(`${label} points`), figure(`${label} seconds`)];
  });
  const columns = [figure('Rank'), PLAYER, figure('Score'), figure('Right'), figure('Right (%)'), ...perQuestion];
  return { name: 'Players', columns, rows: rows() };
}

function questionRow({ question, stats }: Report['questions'][number], position: number): Cell[] {
  const figures = stats
    ? [stats.players, stats.answered, stats.right, tenths(percentRight(stats)), inSeconds(stats.averageMs)]
    : Array<Cell>(5).fill(null);
  return [
    position + 1,
    question.text,
    question.type,
    question.void ? 'Void' : stats ? 'Played' : 'Not played',
    answerText(question, question.correctAnswers),
    ...figures,
    ...question.answers.flatMap(({ text }, index) => [text, stats?.votes[index] ?? null]),
  ];
}

export function questionsSheet({ report: { questions } }: Tally): Sheet {
  const slots = Math.max(0, ...questions.map(({ question }) => question.answers.length));
  const spread = [...Array(slots).keys()].flatMap((at) => [words(`Answer ${at + 1}`, 20), figure(`Chose ${at + 1}`)]);
  return {
    name: 'Questions',
    columns: [
      figure('Number'),
      { ...words('Question', 50), prose: true },
      words('Type', 12),
      words('Status', 12),
      words('Right answer', 24),
      ...['Players', 'Answered', 'Right', 'Right (%)', 'Average seconds'].map(figure),
      ...spread,
    ],
    rows: questions.map(questionRow),
  };
}

/** One row for each player and question. Past Excel's last row, whole questions go on in "Answers 2". */
export function answersSheets({ report, played, outcome }: Tally): Sheet[] {
  function* rows(positions: number[]): Generator<Cell[]> {
    for (const position of positions) {
      const text = report.questions[position]?.question.text ?? null;
      for (const { id, name } of report.players) {
        const { answer, verdict, points, seconds } = outcome(id, position);
        yield [position + 1, text, name, answer, RESULTS[verdict], points, seconds];
      }
    }
  }
  const columns = [
    figure('Number'),
    words('Question', 50),
    PLAYER,
    words('Answer', 30),
    words('Result', 14),
    figure('Points'),
    figure('Seconds'),
  ];
  const perSheet = Math.floor(ROWS_PER_SHEET / Math.max(1, report.players.length));
  return Array.from({ length: Math.max(1, Math.ceil(played.length / perSheet)) }, (_, index) => ({
    name: index === 0 ? 'Answers' : `Answers ${index + 1}`,
    columns,
    rows: rows(played.slice(index * perSheet, (index + 1) * perSheet)),
  }));
}
