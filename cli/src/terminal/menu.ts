import { QUIT, meansQuit, type Next } from './game';
import { cycle, stepAcross, stepDown, type Key } from './keys';
import { span, type Line } from './text';

export type MenuItem<State> =
  { label: string; choose: () => Next<State> } | { label: string; value: string; turn: (step: number) => State };

export const MENU_KEYS = 'Up/Down select   Left/Right change   Enter choose   Q quit';

/** A line of a menu whose value goes round `values`. */
export function setting<State, Value>(
  label: string,
  values: readonly Value[],
  current: Value,
  name: (value: Value) => string,
  set: (value: Value) => State,
): MenuItem<State> {
  const after = (step: number): Value => values[cycle(values.indexOf(current), step, values.length)] as Value;
  return { label, value: name(current), turn: (step) => set(after(step)) };
}

export function pressMenu<State extends { selected: number }>(
  state: State,
  items: MenuItem<State>[],
  key: Key,
): Next<State> {
  if (meansQuit(key)) return QUIT;
  const item = items[state.selected];
  const chosen = key === 'enter' || key === ' ';
  if (item && 'choose' in item && chosen) return item.choose();
  if (item && 'turn' in item && (chosen || stepAcross(key))) return item.turn(stepAcross(key) || 1);
  return { ...state, selected: cycle(state.selected, stepDown(key), items.length) };
}

export function drawMenu<State>(items: MenuItem<State>[], selected: number): Line[] {
  return items.map((item, index) => {
    const text = 'value' in item ? `${item.label.padEnd(10)}< ${item.value} >` : item.label;
    return [index === selected ? span(`> ${text}`, 'title') : span(`  ${text}`)];
  });
}
