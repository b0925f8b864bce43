import { Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useResourceDefinitions, useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import { passes, useAccess } from '../../../providers/access';
import type { Resource } from '../../../schema/types';

/** Leads from one master list to the others, so that together they need one menu entry. */
export function MasterListTabs(): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const { pathname } = useLocation();
  const tabs = Object.values(useResourceDefinitions())
    .map(({ options }) => options?.declaration as Resource)
    .filter(({ area }) => access.can(`${area}-list`))
    .flatMap(({ area, lists }) => lists.map((list) => ({ ...list, isOfProducts: area === 'product' })))
    .filter((list) => list.Summary === MasterListTabs && passes(list, access))
    // The products' lists come first, led by the one that the menu opens.
    .toSorted((a, b) => Number(b.isOfProducts) - Number(a.isOfProducts) || Number(!a.menu) - Number(!b.menu));
  return (
    <Tabs
      value={tabs.find(({ path }) => pathname.startsWith(path))?.path ?? false}
      variant="scrollable"
      sx={{ mt: -1, mb: 2 }}
    >
      {tabs.map(({ name, path }) => (
        <Tab key={path} component={Link} to={path} value={path} label={translate(`resources.${name}.name`)} />
      ))}
    </Tabs>
  );
}
