import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import Translate from '@mui/icons-material/Translate';
import { MenuItem, useTheme as useMuiTheme } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useLocales, useLocaleState, useTheme, useTranslate } from 'react-admin';
import { IconAction } from '../ui/IconAction';
import { PopupMenu } from './PopupMenu';

function LanguageSwitch(): ReactNode {
  const translate = useTranslate();
  const languages = useLocales();
  const [current, setLanguage] = useLocaleState();

  useEffect(() => {
    document.documentElement.lang = current;
  }, [current]);

  return (
    <PopupMenu
      button={(props) => (
        <IconAction label={translate('shell.language')} {...props}>
          <Translate />
        </IconAction>
      )}
    >
      {languages.map(({ locale, name }) => (
        <MenuItem
          key={locale}
          lang={locale}
          selected={locale === current}
          onClick={() => setLanguage(locale)}
        >
          {name}
        </MenuItem>
      ))}
    </PopupMenu>
  );
}

function ThemeSwitch(): ReactNode {
  const translate = useTranslate();
  const [, setTheme] = useTheme();
  const isDark = useMuiTheme().palette.mode === 'dark';
  return (
    <IconAction
      label={translate(isDark ? 'shell.light_mode' : 'shell.dark_mode')}
      onClick={() => setTheme(isDark ? 'light' : 'dark')}
    >
      {isDark ? <LightModeOutlined /> : <DarkModeOutlined />}
    </IconAction>
  );
}

export function DisplaySwitches(): ReactNode {
  return (
    <>
      <LanguageSwitch />
      <ThemeSwitch />
    </>
  );
}
