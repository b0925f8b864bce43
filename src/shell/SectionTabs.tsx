import { Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import type { MenuItem } from './menu';

/** Leads between the pages that share one entry of the menu. */
export function SectionTabs({ section }: { section: MenuItem }): ReactNode {
  const translate = useTranslate();
  return (
    <Tabs value={useLocation().pathname} variant="scrollable" aria-label={translate(section.label)}>
      {section.children?.map(({ label, path = '' }) => (
        <Tab
          key={path}
          component={Link}
          to={path}
          value={path}
          label={translate(label)}
          sx={{ minWidth: 0, px: 1.5 }}
        />
      ))}
    </Tabs>
  );
}
