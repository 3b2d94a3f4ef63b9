import { wordList } from './word-list';

const ADJECTIVES = wordList(`
  Agile Amazing Arctic Bold Bouncy Brave Breezy Bright Brilliant Calm Caring Cheerful Clever Cosmic Cosy Curious
  Daring Dazzling Eager Electric Epic Fearless Festive Friendly Gallant Gentle Gleaming Golden Graceful Happy
  Helpful Heroic Honest Jazzy Jolly Joyful Keen Kind Lively Loyal Lucky Lunar Magic Mellow Merry Mighty Nimble
  Noble Patient Playful Plucky Polite Quick Radiant Rapid Silver Smiling Snowy Solar Sparkly Speedy Sunny Swift
  Wise
`);

const ANIMALS = wordList(`
  Alpaca Antelope Axolotl Badger Bear Bison Bobcat Capybara Cheetah Condor Crane Cricket Deer Dolphin Dove Dragon
  Eagle Egret Elk Emu Falcon Finch Firefly Flamingo Fox Gazelle Gecko Giraffe Hare Hawk Hedgehog Heron Ibis Iguana
  Jaguar Kangaroo Kestrel Koala Lark Leopard Lion Llama Lynx Meerkat Moose Narwhal Ocelot Octopus Orca Otter Owl
  Panda Pelican Penguin Phoenix Puffin Quokka Rabbit Robin Seahorse Swan Tiger Toucan Turtle
`);

const PAIRS = ADJECTIVES.length * ANIMALS.length;
/** A prime that does not divide `PAIRS`, so that its multiples visit every pair once. */
const STRIDE = 1237;

/** No two seats of a session get the same one. Once the pairs run out, they come round again with a number. */
export function nickname(pin: string, seatId: number): string {
  const pair = (Number(pin) + seatId * STRIDE) % PAIRS;
  const round = Math.ceil(seatId / PAIRS);
  const name = `${ADJECTIVES[pair % ADJECTIVES.length]} ${ANIMALS[Math.floor(pair / ADJECTIVES.length)]}`;
  return round > 1 ? `${name} ${round}` : name;
}
