import ExpandMore from '@mui/icons-material/ExpandMore';
import OpenInNew from '@mui/icons-material/OpenInNew';
import { Box, Collapse, List, ListItemButton, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import { HEADER_HEIGHT } from '../ui/theme';
import { currentPathOf, firstPathOf, pathsOf, type MenuItem } from './menu';
import { useSubscriptionMenu } from './subscription/useSubscriptionMenu';

/** The longest menu has this many rows, with its largest group open. They shrink to fit a low window. */
const MOST_ROWS = 21;
const ROW_HEIGHT = `clamp(26px, (100dvh - ${HEADER_HEIGHT + 12}px) / ${MOST_ROWS}, 36px)`;

interface LevelProps {
  depth: number;
  current: string | undefined;
  onNavigate: () => void;
}

interface EntryProps extends LevelProps {
  item: MenuItem;
  isOpen: boolean;
  onToggle: () => void;
}

function holds(item: MenuItem, current: string | undefined): boolean {
  return current !== undefined && pathsOf([item]).includes(current);
}

function Entry({ item, isOpen, onToggle, ...level }: EntryProps): ReactNode {
  const translate = useTranslate();
  const { depth, current, onNavigate } = level;
  const { label, icon: Icon, href, note, children = [] } = item;
  const path = item.isSection ? firstPathOf(children) : item.path;
  const isCurrent = holds(item, current);

  const sx = {
    gap: 1.25,
    width: '100%',
    minHeight: { xs: 44, lg: ROW_HEIGHT },
    py: 0.25,
    pr: 1,
    pl: [1.25, 5, 6.5][depth],
    borderRadius: 1,
    font: 'inherit',
    fontSize: depth > 0 ? { lg: '0.8125rem' } : undefined,
    fontWeight: isCurrent ? 600 : depth === 0 ? 500 : 400,
    color: isCurrent ? 'primary.main' : 'text.primary',
    '& > svg': { fontSize: 19, color: isCurrent ? 'primary.main' : 'text.secondary' },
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
      <ListItemButton component="button" aria-expanded={isOpen} onClick={onToggle} sx={sx}>
        {content}
        <ExpandMore sx={{ rotate: isOpen ? '0deg' : '-90deg', transition: 'rotate 150ms', opacity: 0.7 }} />
      </ListItemButton>
      <Collapse in={isOpen} timeout={150}>
        <Entries {...level} items={children} depth={depth + 1} />
      </Collapse>
    </li>
  );
}

/** One group is open at a time: that of the current page, unless another was chosen on that page. */
function Entries({ items, ...level }: LevelProps & { items: MenuItem[] }): ReactNode {
  const { current } = level;
  const [chosen, choose] = useState<{ on: string | undefined; label?: string }>();
  const open = chosen && chosen.on === current ? chosen : items.find((item) => holds(item, current));
  return (
    <List disablePadding>
      {items.map((item) => {
        const isOpen = item.label === open?.label;
        const onToggle = (): void => choose({ on: current, label: isOpen ? undefined : item.label });
        return <Entry key={`${item.label} ${item.path}`} {...level} {...{ item, isOpen, onToggle }} />;
      })}
    </List>
  );
}

export function SideMenu({ items, onNavigate }: { items: MenuItem[]; onNavigate: () => void }): ReactNode {
  const translate = useTranslate();
  const current = currentPathOf(items, useLocation().pathname);
  const subscription = useSubscriptionMenu();
  return (
    <Box component="nav" aria-label={translate('shell.menu')} sx={{ px: 1.25, py: 0.5, overflowY: 'auto' }}>
      <Entries items={[...items, ...subscription]} depth={0} {...{ current, onNavigate }} />
    </Box>
  );
}
