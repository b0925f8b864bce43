import { alpha, type PaletteOptions, type ThemeOptions } from '@mui/material/styles';

const LIGHT = {
  mode: 'light',
  primary: { main: '#0b6b5d', contrastText: '#ffffff' },
  secondary: { main: '#4b5a57' },
  success: { main: '#17692f' },
  warning: { main: '#8a5200' },
  error: { main: '#b3261e' },
  info: { main: '#1d5c9e' },
  background: { default: '#f4f6f5', paper: '#ffffff' },
  text: { primary: '#17211f', secondary: '#55625f' },
  divider: '#e0e5e3',
} satisfies PaletteOptions;

const DARK = {
  mode: 'dark',
  primary: { main: '#5cd0b9', contrastText: '#06231e' },
  secondary: { main: '#aab7b4' },
  success: { main: '#7bd694' },
  warning: { main: '#f2bb63' },
  error: { main: '#ff9c92' },
  info: { main: '#8dbff5' },
  background: { default: '#0f1514', paper: '#171f1d' },
  text: { primary: '#e6ecea', secondary: '#a2afac' },
  divider: '#2a3532',
} satisfies PaletteOptions;

function themeOf(palette: typeof LIGHT | typeof DARK): ThemeOptions {
  const { primary, background, text, divider } = palette;
  const border = `1px solid ${divider}`;
  const focusRing = { outline: `2px solid ${primary.main}`, outlineOffset: 1 };
  const phone = '@media (max-width: 599.95px)';

  return {
    palette,
    shape: { borderRadius: 8 },
    typography: {
      fontFamily: '"Inter Variable", system-ui, sans-serif',
      h1: { fontSize: '1.375rem', fontWeight: 650, lineHeight: 1.3, letterSpacing: '-0.01em' },
      h2: { fontSize: '1rem', fontWeight: 650, lineHeight: 1.4 },
      h3: { fontSize: '0.875rem', fontWeight: 650, lineHeight: 1.4 },
      body1: { fontSize: '0.875rem' },
      body2: { fontSize: '0.8125rem' },
      button: { textTransform: 'none', fontWeight: 600 },
    },
    components: {
      MuiCssBaseline: {
        styleOverrides: {
          'a:focus-visible': focusRing,
          'fieldset[aria-hidden] > legend > span': { fontSize: '0.75rem' },
        },
      },
      MuiButtonBase: {
        defaultProps: { disableRipple: true },
        styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
      },
      MuiButton: {
        defaultProps: { disableElevation: true },
        styleOverrides: {
          root: { whiteSpace: 'nowrap', flexShrink: 0 },
          outlined: { borderColor: alpha(text.primary, 0.2), backgroundColor: background.paper },
        },
      },
      MuiLink: { defaultProps: { underline: 'hover' } },
      MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
      MuiCard: { defaultProps: { variant: 'outlined' }, styleOverrides: { root: { borderRadius: 12 } } },
      MuiDialog: { styleOverrides: { paper: { borderRadius: 12 }, paperFullScreen: { borderRadius: 0 } } },
      MuiDialogTitle: { styleOverrides: { root: { fontSize: '1.0625rem', fontWeight: 650 } } },
      MuiDialogActions: { styleOverrides: { root: { padding: '12px 24px' } } },
      MuiTextField: { defaultProps: { size: 'small', fullWidth: true } },
      MuiCheckbox: { defaultProps: { size: 'small', disableRipple: true } },
      // Phones zoom in on a focused input whose text is under 16 px.
      MuiInputBase: {
        styleOverrides: {
          root: { [phone]: { fontSize: '1rem' } },
          input: { '&::placeholder': { color: text.secondary, opacity: 1 } },
        },
      },
      // A raised label is scaled to three quarters, so it starts from 16 px to stay readable.
      MuiInputLabel: {
        styleOverrides: { root: { [phone]: { fontSize: '1rem' } }, shrink: { fontSize: '1rem' } },
      },
      MuiOutlinedInput: { styleOverrides: { root: { backgroundColor: background.paper } } },
      MuiFormHelperText: { styleOverrides: { root: { marginInline: 2 } } },
      MuiAlert: { styleOverrides: { message: { whiteSpace: 'pre-line' } } },
      MuiTab: { styleOverrides: { root: { minHeight: 44 } } },
      MuiTabs: { styleOverrides: { root: { minHeight: 44, borderBottom: border } } },
      MuiTable: { defaultProps: { size: 'small' } },
      MuiTableCell: {
        styleOverrides: {
          root: { borderBottom: border, padding: '6px 12px', height: 42 },
          head: {
            height: 38,
            color: text.secondary,
            backgroundColor: alpha(text.primary, 0.025),
            fontSize: '0.75rem',
            fontWeight: 600,
            lineHeight: 1.3,
          },
          paddingCheckbox: { padding: '0 0 0 6px', width: 44 },
          alignRight: { fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' },
        },
      },
    },
  };
}

export const lightTheme = themeOf(LIGHT);
export const darkTheme = themeOf(DARK);
