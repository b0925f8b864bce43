import ExpandMore from '@mui/icons-material/ExpandMore';
import OpenInNew from '@mui/icons-material/OpenInNew';
import { Box, Collapse, List, ListItemButton, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import { useAccess } from '../providers/access';
import { currentPathOf, menuOf, pathsOf, type MenuItem } from './menu';
import { pages } from './registry';
import { useSubscriptionMenu } from './subscription/useSubscriptionMenu';

interface EntryProps {
  item: MenuItem;
  depth: number;
  current: string | undefined;
  onNavigate: () => void;
}

function Entry({ item, depth, current, onNavigate }: EntryProps): ReactNode {
  const translate = useTranslate();
  const { label, icon: Icon, path, href, note, children = [] } = item;
  const isCurrent = current !== undefined && pathsOf([item]).includes(current);
  // A group follows the current page, unless it was toggled on that page.
  const [toggled, setToggled] = useState<{ on: string | undefined; isOpen: boolean }>();
  const isOpen = toggled && toggled.on === current ? toggled.isOpen : isCurrent;

  const sx = {
    gap: 1.25,
    width: '100%',
    minHeight: { xs: 44, lg: depth === 0 ? 38 : 34 },
    py: 0.5,
    pr: 1,
    pl: [1.25, 5, 6.5][depth],
    borderRadius: 1,
    font: 'inherit',
    fontWeight: isCurrent ? 600 : depth === 0 ? 500 : 400,
    color: isCurrent ? 'primary.main' : 'text.primary',
    '& > svg': { fontSize: 20, color: isCurrent ? 'primary.main' : 'text.secondary' },
  };
  const content = (
    <>
      {depth === 0 && Icon && <Icon />}
      <Box
        component="span"
        sx={{ flexGrow: 1, minWidth: 0, lineHeight: 1.3, overflowWrap: 'break-word', hyphens: 'auto' }}
      >
        {translate(label)}
        {note && (
          <Typography component="span" variant="caption" color="textSecondary" sx={{ display: 'block' }}>
            {note}
          </Typography>
        )}
      </Box>
    </>
  );

  if (href) {
    return (
      <li>
        <ListItemButton component="a" href={href} target="_blank" rel="noreferrer" sx={sx}>
          {content}
          <OpenInNew sx={{ scale: 0.7 }} />
        </ListItemButton>
      </li>
    );
  }
  if (path) {
    return (
      <li>
        <ListItemButton
          component={Link}
          to={path}
          selected={isCurrent}
          aria-current={isCurrent ? 'page' : undefined}
          onClick={onNavigate}
          sx={sx}
        >
          {content}
        </ListItemButton>
      </li>
    );
  }
  return (
    <li>
      <ListItemButton
        component="button"
        aria-expanded={isOpen}
        onClick={() => setToggled({ on: current, isOpen: !isOpen })}
        sx={sx}
      >
        {content}
        <ExpandMore sx={{ rotate: isOpen ? '0deg' : '-90deg', transition: 'rotate 150ms', opacity: 0.7 }} />
      </ListItemButton>
      <Collapse in={isOpen} timeout={150}>
        <List disablePadding>
          {children.map((child) => (
            <Entry
              key={child.path ?? child.label}
              item={child}
              depth={depth + 1}
              {...{ current, onNavigate }}
            />
          ))}
        </List>
      </Collapse>
    </li>
  );
}

export function SideMenu({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const translate = useTranslate();
  const items = menuOf(pages, useAccess());
  const current = currentPathOf(items, useLocation().pathname);
  const subscription = useSubscriptionMenu();
  return (
    <Box component="nav" aria-label={translate('shell.menu')} sx={{ px: 1.25, pb: 2, overflowY: 'auto' }}>
      <List disablePadding>
        {items.map((item) => (
          <Entry key={item.path ?? item.label} item={item} depth={0} {...{ current, onNavigate }} />
        ))}
      </List>
      {subscription.length > 0 && (
        <List
          aria-label={translate('subscription.name')}
          sx={{ mt: 1.5, borderTop: 1, borderColor: 'divider' }}
        >
          {subscription.map((item) => (
            <Entry key={item.label} item={item} depth={0} current={undefined} onNavigate={onNavigate} />
          ))}
        </List>
      )}
    </Box>
  );
}
