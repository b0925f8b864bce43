import {
  alpha,
  type CSSObject,
  type PaletteOptions,
  type Shadows,
  type ThemeOptions,
} from '@mui/material/styles';
import type {} from '@mui/x-date-pickers/themeAugmentation';

export const HEADER_HEIGHT = 52;

const DIALOG_GUTTER = 'clamp(16px, 4vw, 24px)';
const AMBER = '#e09400';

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

/** Soft shadows inside a hairline, which also parts a raised surface from a dark page. */
function shadowsOf({ mode, divider }: typeof LIGHT | typeof DARK): Shadows {
  const shade = mode === 'light' ? 'rgba(16, 36, 32, 0.14)' : 'rgba(0, 0, 0, 0.5)';
  return Array.from({ length: 25 }, (_, level) =>
    level === 0 ? 'none' : `0 0 0 1px ${divider}, 0 ${level}px ${level * 2 + 6}px ${shade}`,
  ) as Shadows;
}

function themeOf(palette: typeof LIGHT | typeof DARK): ThemeOptions {
  const { primary, background, text, divider } = palette;
  const border = `1px solid ${divider}`;
  const focusRing = { outline: `2px solid ${primary.main}`, outlineOffset: 1 };
  const phone = '@media (max-width: 599.95px)';

  const tint = (color: string): CSSObject => ({
    color: text.primary,
    backgroundColor: `color-mix(in srgb, ${color} 9%, ${background.paper})`,
    boxShadow: `inset 0 0 0 1px ${alpha(color, 0.22)}`,
  });

  return {
    motion: { reducedMotion: 'system' },
    palette: {
      ...palette,
      action: {
        active: text.secondary,
        hover: alpha(text.primary, 0.045),
        selected: alpha(primary.main, 0.08),
      },
    },
    shadows: shadowsOf(palette),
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
          // A field that takes the focus scrolls clear of the bars at the top and the foot.
          html: { scrollPaddingBlock: '140px 88px' },
          body: { overflowWrap: 'break-word' },
          '*': { scrollbarWidth: 'thin' },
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
      MuiMenu: { styleOverrides: { list: { padding: 4 } } },
      MuiMenuItem: { styleOverrides: { root: { borderRadius: 6, paddingInline: 12 } } },
      MuiAutocomplete: {
        defaultProps: { slotProps: { paper: { elevation: 8 } } },
        styleOverrides: {
          listbox: { padding: 4, '& .MuiAutocomplete-option': { borderRadius: 6, paddingInline: 12 } },
        },
      },
      MuiTooltip: {
        styleOverrides: {
          tooltip: {
            color: background.paper,
            backgroundColor: text.primary,
            fontSize: '0.75rem',
            borderRadius: 6,
          },
        },
      },
      MuiSnackbarContent: {
        styleOverrides: { root: { fontSize: '0.875rem', fontWeight: 500, paddingBlock: 2 } },
      },
      MuiDialogTitle: {
        styleOverrides: { root: { fontSize: '1.0625rem', fontWeight: 650, paddingLeft: DIALOG_GUTTER } },
      },
      MuiDialogContent: { styleOverrides: { root: { paddingInline: DIALOG_GUTTER } } },
      MuiDialogActions: {
        styleOverrides: {
          root: {
            padding: `12px ${DIALOG_GUTTER}`,
            [phone]: {
              '& .MuiButton-root': { minHeight: 44 },
              '& > .MuiButton-contained.MuiButton-colorPrimary': { flexGrow: 1 },
            },
          },
        },
      },
      MuiTextField: { defaultProps: { size: 'small', fullWidth: true } },
      MuiCheckbox: { defaultProps: { size: 'small', disableRipple: true } },
      // Phones zoom in on a focused input whose text is under 16 px.
      MuiInputBase: {
        styleOverrides: {
          root: { [phone]: { fontSize: '1rem' } },
          input: {
            textOverflow: 'ellipsis',
            '&:placeholder-shown::-webkit-search-cancel-button': { display: 'none' },
            '&::placeholder': { color: text.secondary, opacity: 1 },
          },
        },
      },
      // As tall as the other inputs, and with room for DD-MM-YYYY where two dates share a phone's width.
      MuiPickersInputBase: {
        styleOverrides: {
          root: { [phone]: { minHeight: 40 }, '& .MuiInputAdornment-root': { marginLeft: -6 } },
        },
      },
      // A raised label is scaled to three quarters, so it starts from 16 px to stay readable.
      MuiInputLabel: {
        styleOverrides: { root: { [phone]: { fontSize: '1rem' } }, shrink: { fontSize: '1rem' } },
      },
      MuiOutlinedInput: { styleOverrides: { root: { backgroundColor: background.paper } } },
      MuiFormHelperText: { styleOverrides: { root: { marginInline: 2 } } },
      MuiAlert: {
        styleOverrides: {
          root: {
            variants: [
              { props: { variant: 'standard', severity: 'success' }, style: tint(palette.success.main) },
              { props: { variant: 'standard', severity: 'info' }, style: tint(palette.info.main) },
              // The warning colour is dark enough for text, and its tint would be a dull brown.
              { props: { variant: 'standard', severity: 'warning' }, style: tint(AMBER) },
              { props: { variant: 'standard', severity: 'error' }, style: tint(palette.error.main) },
            ],
          },
          message: { whiteSpace: 'pre-line' },
        },
      },
      MuiTab: { styleOverrides: { root: { minHeight: 44 } } },
      MuiTabs: { styleOverrides: { root: { minHeight: 44, borderBottom: border } } },
      MuiTable: { defaultProps: { size: 'small' } },
      MuiTableSortLabel: {
        styleOverrides: {
          root: { verticalAlign: 'baseline', alignItems: 'baseline' },
          icon: { alignSelf: 'center' },
        },
      },
      MuiTableRow: {
        styleOverrides: {
          root: {
            '&.MuiTableRow-hover:not(.Mui-selected):hover': { backgroundColor: alpha(primary.main, 0.04) },
          },
        },
      },
      MuiPaginationItem: {
        styleOverrides: {
          root: {
            '&.Mui-selected': {
              color: primary.main,
              backgroundColor: alpha(primary.main, 0.1),
              fontWeight: 600,
            },
          },
        },
      },
      MuiTableCell: {
        styleOverrides: {
          root: { borderBottom: border, padding: '6px 10px', height: 42 },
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
