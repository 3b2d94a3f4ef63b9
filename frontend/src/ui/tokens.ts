export const COLOURS = {
  paper: '#FAF8F4',
  ink: '#17142E',
  accent: '#4B3BDB',
  /** The accent where it has to be read on ink. */
  glow: '#B3A9FF',
  raised: '#262149',
  line: '#443D78',
  muted: '#BDB8DA',
  good: '#5FE0A8',
  bad: '#FF8A73',
  gold: '#FFD54A',
} as const;

/** Answers A to F. Each is 7.8:1 or more against ink. */
const TILE_COLOURS = ['#FF8A73', '#6EC6FF', '#FFD54A', '#5FE0A8', '#C9A7FF', '#FF9ED2'] as const;

export const tileColour = (index: number): string => TILE_COLOURS[index % TILE_COLOURS.length] ?? TILE_COLOURS[0];

export const FONT = "'Outfit', system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif";

/** Gives the style sheets the same values as the MUI theme: `var(--ink)`, `var(--font)`. */
export function publishTokens(): void {
  for (const [name, value] of Object.entries({ ...COLOURS, font: FONT })) {
    document.documentElement.style.setProperty(`--${name}`, value);
  }
}
