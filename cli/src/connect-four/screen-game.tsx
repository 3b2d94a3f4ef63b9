import type { ReactElement } from 'react';
import { banner } from '../terminal/banner';
import type { ScreenGame } from '../terminal/game';
import { MENU_KEYS, drawMenu } from '../terminal/menu';
import { Page, prompt } from '../terminal/page';
import { beside, line, span, type Line } from '../terminal/text';
import { isChoosingColumn, menuItems, press, startState, type State } from './controls';
import { DISC_TONES, drawBoard } from './draw-board';
import { DISCS, computerIsDue, moveComputer, playerName, questionText, status, type Session } from './session';

function MenuPage({ state }: { state: State }): ReactElement {
  const body = [
    line(),
    ...banner('CONNECT FOUR', 'warm'),
    line(),
    line('Take turns to drop a disc into a column. The first to line up four,'),
    line('across, down or on a diagonal, wins.'),
    line(),
    ...drawMenu(menuItems(state), state.selected),
  ];
  return <Page title="BigBrain arcade: Connect Four" body={body} keys={MENU_KEYS} />;
}

function drawPanel(session: Session): Line[] {
  const { outcome, toMove } = session.match;
  const players = ([1, 2] as const).map((player) => [
    span(!outcome && player === toMove ? '> ' : '  '),
    span(DISCS[player], DISC_TONES[player]),
    span(`  ${playerName(session, player)}`),
  ]);
  const help = [
    outcome?.kind === 'win' ? '[ ]        the winning line' : '( )        the last move',
    '',
    'save NAME  save this game',
    'load NAME  resume a saved one',
    'quit       leave without saving',
  ];
  const headline = line(status(session), outcome ? 'good' : DISC_TONES[toMove]);
  return [line(), line(), headline, line(), ...players, line(), line(), ...help.map((text) => line(text, 'faint'))];
}

function request({ question, match }: Session): { text: string; keys: string } {
  if (question) return { text: questionText(question), keys: 'Enter confirm   Esc cancel' };
  if (match.outcome) return { text: 'Play again? (y/n)', keys: 'Enter confirm   Esc menu   Ctrl-C quit' };
  return { text: 'Column:', keys: '1-7 or Left/Right choose   Enter drop   Esc menu   Ctrl-C quit' };
}

function BoardPage({ state: { session, column, entry } }: { state: State }): ReactElement {
  const { match, notice, computer } = session;
  const inHand = isChoosingColumn(session) && !computerIsDue(session);
  const disc = line(inHand ? `${' '.repeat(column * 4 + 2)}${DISCS[match.toMove]}` : '', DISC_TONES[match.toMove]);
  const { text, keys } = request(session);
  return (
    <Page
      title={`Connect Four: ${computer ? `against the computer, ${computer.level} level` : 'two players'}`}
      body={[...beside([[disc, ...drawBoard(match, true)], drawPanel(session)], 34), line()]}
      notes={[prompt(text, entry), line(notice?.text, notice?.failed ? 'bad' : 'plain')]}
      keys={keys}
    />
  );
}

/** Opens on the menu, unless there is a session to resume. */
export function screenGame(session: Session | null): ScreenGame<State> {
  return {
    start: startState(session),
    press,
    computerIsDue: (state) => state.page === 'board' && computerIsDue(state.session),
    moveComputer: (state) => ({ ...state, session: moveComputer(state.session) }),
    View: ({ state }) => (state.page === 'menu' ? <MenuPage state={state} /> : <BoardPage state={state} />),
  };
}
