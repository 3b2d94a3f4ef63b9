import { line, type Line, type Tone } from './text';

/** Five rows a letter, for the letters that the titles need. */
const LETTERS: Record<string, string> = {
  A: ' ## /#  #/####/#  #/#  #',
  B: '### /#  #/### /#  #/### ',
  C: ' ###/#   /#   /#   / ###',
  D: '### /#  #/#  #/#  #/### ',
  E: '####/#   /### /#   /####',
  F: '####/#   /### /#   /#   ',
  H: '#  #/#  #/####/#  #/#  #',
  I: '###/ # / # / # /###',
  L: '#   /#   /#   /#   /####',
  N: '#   #/##  #/# # #/#  ##/#   #',
  O: ' ## /#  #/#  #/#  #/ ## ',
  P: '### /#  #/### /#   /#   ',
  R: '### /#  #/### /# # /#  #',
  S: ' ###/#   / ## /   #/### ',
  T: '#####/  #  /  #  /  #  /  #  ',
  U: '#  #/#  #/#  #/#  #/ ## ',
  V: '#   #/#   #/#   #/ # # /  #  ',
  Y: '#   #/ # # /  #  /  #  /  #  ',
};
const HALF_BLOCKS = [' ', '▀', '▄', '█'];

/** Large letters, three lines high: a line holds two of their rows. */
export function banner(words: string, tone: Tone): Line[] {
  const row = (index: number): string =>
    [...words].map((letter) => LETTERS[letter]?.split('/')[index] ?? '  ').join(' ');
  return [0, 2, 4].map((index) => {
    const below = row(index + 1);
    const blocks = [...row(index)].map(
      (above, at) => HALF_BLOCKS[Number(above === '#') + 2 * Number(below[at] === '#')],
    );
    return line(blocks.join(''), tone);
  });
}
