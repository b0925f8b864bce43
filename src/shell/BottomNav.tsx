import { Box, ButtonBase } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import { useAccess } from '../providers/access';
import { currentPathOf, menuOf } from './menu';
import { pages } from './registry';

/** The menu's paths that have a tab, each with a word that is short enough for it. */
const TABS = {
  '/my-day': 'my_day.name',
  '/my-orders': 'my_day.tabs.orders',
  '/agents': 'resources.agencies.name',
  '/debt/agency': 'my_day.tabs.debts',
  '/my-products': 'fields.product',
};

/** A sales person's screens, within reach of a thumb. It gives way to a page's own bar. */
export function BottomNav(): ReactNode {
  const translate = useTranslate();
  const items = menuOf(pages, useAccess());
  const current = currentPathOf(items, useLocation().pathname);
  return (
    <Box
      component="nav"
      aria-label={translate('my_day.tabs.name')}
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 'appBar',
        display: 'flex',
        bgcolor: 'background.paper',
        borderTop: 1,
        borderColor: 'divider',
        'main:has([data-bottom-bar]) ~ &': { display: 'none' },
      }}
    >
      {Object.entries(TABS).map(([path, label]) => {
        const Icon = items.find((item) => item.path === path)?.icon;
        return (
          <ButtonBase
            key={path}
            component={Link}
            to={path}
            focusRipple
            aria-current={path === current ? 'page' : undefined}
            sx={{
              flex: 1,
              flexDirection: 'column',
              height: 56,
              fontSize: 12,
              color: 'text.secondary',
              '&[aria-current]': { color: 'primary.main', fontWeight: 600 },
            }}
          >
            {Icon && <Icon />}
            {translate(label)}
          </ButtonBase>
        );
      })}
    </Box>
  );
}
