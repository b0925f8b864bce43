import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import Translate from '@mui/icons-material/Translate';
import { Menu, MenuItem, useTheme as useMuiTheme } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocales, useLocaleState, useTheme, useTranslate } from 'react-admin';
import { IconAction } from '../ui/IconAction';

function LanguageSwitch(): ReactNode {
  const translate = useTranslate();
  const languages = useLocales();
  const [current, setLanguage] = useLocaleState();
  const [anchor, setAnchor] = useState<Element | null>(null);

  useEffect(() => {
    document.documentElement.lang = current;
  }, [current]);

  return (
    <>
      <IconAction
        label={translate('shell.language')}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Translate />
      </IconAction>
      <Menu
        open={anchor !== null}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        onClick={() => setAnchor(null)}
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
      </Menu>
    </>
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
