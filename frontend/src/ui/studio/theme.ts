import { createTheme } from '@mui/material';
import { COLOURS, FONT } from '../tokens';

const heading = { fontWeight: 800, letterSpacing: '-0.02em', lineHeight: 1.15 };

export const studioTheme = createTheme({
  cssVariables: { colorSchemeSelector: 'media' },
  colorSchemes: {
    light: {
      palette: {
        primary: { main: COLOURS.accent },
        error: { main: '#B8321A' },
        warning: { main: '#8A5300' },
        success: { main: '#0B7449' },
        background: { default: COLOURS.paper, paper: '#FFFFFF' },
        text: { primary: COLOURS.ink, secondary: '#5B5775' },
        divider: '#E6E1D8',
      },
    },
    dark: {
      palette: {
        primary: { main: COLOURS.glow, dark: '#CBC4FF', contrastText: COLOURS.ink },
        error: { main: COLOURS.bad, dark: '#FFAB9B', contrastText: COLOURS.ink },
        warning: { main: COLOURS.gold },
        success: { main: COLOURS.good },
        background: { default: '#110F23', paper: '#1E1A3B' },
        text: { primary: COLOURS.paper, secondary: COLOURS.muted },
        divider: '#353060',
      },
    },
  },
  shape: { borderRadius: 12 },
  typography: {
    fontFamily: FONT,
    h1: { ...heading, fontSize: 'clamp(1.75rem, 5vw, 2.4rem)' },
    h2: { ...heading, fontSize: '1.35rem', fontWeight: 700 },
    h3: { ...heading, fontSize: '1.2rem', fontWeight: 700 },
    body2: { fontSize: '0.95rem' },
    caption: { fontSize: '0.82rem' },
    button: { textTransform: 'none', fontWeight: 600, fontSize: '1rem' },
  },
  components: {
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: {
        root: { '&.Mui-focusVisible': { outline: '3px solid var(--mui-palette-primary-main)', outlineOffset: 2 } },
      },
    },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        root: { minHeight: 44, paddingInline: 18, lineHeight: 1.2 },
        sizeLarge: { fontSize: '1.1rem', minHeight: 52 },
      },
    },
    MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
    MuiCard: { defaultProps: { variant: 'outlined' }, styleOverrides: { root: { borderRadius: 20 } } },
    MuiChip: { styleOverrides: { root: { fontWeight: 600 } } },
    MuiTextField: { defaultProps: { fullWidth: true } },
    MuiDialog: {
      defaultProps: { fullWidth: true, maxWidth: 'xs' },
      styleOverrides: { paper: { borderRadius: 24, margin: 16, width: 'calc(100% - 32px)' } },
    },
    MuiDialogTitle: { styleOverrides: { root: { ...heading, fontSize: '1.5rem', paddingTop: 28 } } },
    MuiDialogActions: { styleOverrides: { root: { padding: '8px 24px 24px', flexWrap: 'wrap', rowGap: 8 } } },
    MuiTableCell: {
      styleOverrides: {
        root: { fontVariantNumeric: 'tabular-nums', borderColor: 'var(--mui-palette-divider)' },
        head: { color: 'var(--mui-palette-text-secondary)' },
      },
    },
  },
});
