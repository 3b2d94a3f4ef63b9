import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import type { battleships } from './en/battleships';
import type { connectFour } from './en/connect-four';
import { door } from './en/door';
import type { play } from './en/play';
import type { studio } from './en/studio';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'play';
    // An error's key and its values arrive together at run time, which types cannot pair up.
    parseInterpolation: false;
    resources: {
      play: typeof door & typeof play;
      studio: typeof studio;
      connectFour: typeof connectFour;
      battleships: typeof battleships;
    };
  }
}

void i18next.use(initReactI18next).init({
  lng: 'en',
  defaultNS: 'play',
  resources: { en: { play: door } },
  initAsync: false,
  // React escapes text itself; doing it twice would show O'Neil with an entity.
  interpolation: { escapeValue: false },
});
