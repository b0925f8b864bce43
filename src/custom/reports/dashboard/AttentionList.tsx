import CheckCircle from '@mui/icons-material/CheckCircle';
import ChevronRight from '@mui/icons-material/ChevronRight';
import WarningAmber from '@mui/icons-material/WarningAmber';
import { Box, ListItemButton, ListItemText, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import type { AttentionItem } from './attentionItems';

function Mark({ mark }: Required<Pick<AttentionItem, 'mark'>>): ReactNode {
  const translate = useTranslate();
  if (mark === 'part') return <Box sx={{ flex: '0 0 32px' }} />;
  const [Icon, color] =
    mark === 'clear' ? [CheckCircle, 'success' as const] : [WarningAmber, 'warning' as const];
  return <Icon color={color} fontSize="small" titleAccess={translate(`month_end.marks.${mark}`)} />;
}

/** Rows that each lead to the screen where something is looked into. */
export function AttentionList({ items }: { items: AttentionItem[] }): ReactNode {
  return (
    <Box component="ul" sx={{ m: 0, mx: -1, p: 0, listStyle: 'none' }}>
      {items.map(({ text, detail, figure, to, mark }, index) => (
        <li key={`${to}.${index}`}>
          <ListItemButton
            component={Link}
            to={to}
            sx={{ gap: 1, py: 0.5, pl: 1, pr: 0.5, minHeight: { xs: 44, sm: 32 }, borderRadius: 1 }}
          >
            {mark && <Mark mark={mark} />}
            <ListItemText
              primary={text}
              secondary={detail}
              sx={{ my: 0, overflowWrap: 'anywhere' }}
              slotProps={{ primary: { variant: 'body2' }, secondary: { variant: 'caption' } }}
            />
            <Typography
              variant="body2"
              sx={{ fontWeight: 600, whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}
            >
              {figure}
            </Typography>
            <ChevronRight color="action" sx={{ fontSize: 18, ml: -0.5 }} />
          </ListItemButton>
        </li>
      ))}
    </Box>
  );
}
