import { COLUMNS } from '@bigbrain/arcade/connect-four';
import type { PlainGame } from '../terminal/game';
import { plainText } from '../terminal/text';
import { drawBoard } from './draw-board';
import { enter, questionText, status, type Session } from './session';

const OPENING = `Connect Four. One entry a line: a column from 1 to ${COLUMNS}, save NAME, load NAME or quit.`;

function describe(session: Session, before: Session | null): string[] {
  const { match, notice, question } = session;
  return [
    before ? '' : OPENING,
    ...(notice ? [notice.text] : []),
    ...(match === before?.match ? [] : drawBoard(match, false).map(plainText)),
    question ? questionText(question) : status(session),
  ];
}

export function plainGame(start: Session): PlainGame<Session> {
  return { start, enter, describe, isOver: ({ match }) => match.outcome !== null };
}
