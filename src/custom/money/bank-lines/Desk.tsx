import TaskAlt from '@mui/icons-material/TaskAlt';
import { Box, Button, ButtonBase, Card, Typography } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import { SignedMoney } from '../../../ui/SignedMoney';
import { EmptyState, Loaded } from '../../../ui/states';
import { KeyHint } from '../../../editor/shortcuts';
import { LinePanel } from './LinePanel';
import type { Account } from './types';
import { useDesk, type DeskState } from './useDesk';
import { useDeskKeys } from './useDeskKeys';

function OpenLines({
  desk: { lines, current, select },
  onPick,
}: {
  desk: DeskState;
  onPick: () => void;
}): ReactNode {
  const translate = useTranslate();
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    // Only the list scrolls, never the page.
    const row = list.current?.querySelector<HTMLElement>(`[data-id="${current?.id}"]`);
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 3 });
  }, [current?.id]);

  return (
    <Card>
      <Box
        component="ul"
        ref={list}
        aria-label={translate('fields.open')}
        sx={{
          m: 0,
          p: 0,
          listStyle: 'none',
          position: 'relative',
          overflowY: 'auto',
          maxHeight: { md: 'max(320px, 100vh - 360px)' },
        }}
      >
        {lines.map((line) => (
          <li key={line.id} data-id={line.id}>
            <ButtonBase
              aria-current={line === current}
              onClick={() => {
                select(line);
                onPick();
              }}
              sx={{
                display: 'grid',
                gridTemplateColumns: 'minmax(0, 1fr) auto',
                width: '100%',
                px: 2,
                py: 1,
                textAlign: 'left',
                borderBottom: 1,
                borderColor: 'divider',
                '&.Mui-focusVisible': { outlineOffset: -2 },
                '&:hover': { bgcolor: 'action.hover' },
                '&[aria-current=true]': {
                  bgcolor: 'action.selected',
                  boxShadow: ({ palette }) => `inset 3px 0 ${palette.primary.main}`,
                },
              }}
            >
              <Typography component="span" variant="body2" color="textSecondary" noWrap>
                {[formatDay(line.date), line.payer_name].filter(Boolean).join(' · ')}
              </Typography>
              <Typography
                component="span"
                sx={{ pl: 1, fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}
              >
                <SignedMoney amount={line.remainder} />
              </Typography>
              <Typography component="span" variant="body2" noWrap sx={{ gridColumn: '1 / -1' }}>
                {line.note}
              </Typography>
            </ButtonBase>
          </li>
        ))}
      </Box>
    </Card>
  );
}

function LastStep({ desk: { last, take } }: { desk: DeskState }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const mayUndo = can('abilities-delete') || !last?.vouchers.some(({ is_posted }) => is_posted);
  return (
    <Box role="status">
      {last && (
        <Card sx={{ display: 'flex', alignItems: 'center', gap: 1, mt: 1, pl: 2, pr: 1, minHeight: 44 }}>
          <TaskAlt color="success" fontSize="small" />
          <Typography variant="body2" noWrap sx={{ flex: 1 }}>
            <SignedMoney amount={last.amount} />
            {' → '}
            {last.status === 'ignored'
              ? translate('fields.ignored')
              : last.vouchers.map(({ name, code }) => `${name} (${code})`).join(', ')}
          </Typography>
          {mayUndo && (
            <Button aria-keyshortcuts="Z" onClick={() => take({ verb: 'undo', id: last.id })}>
              {translate('bank.undo')}
              <KeyHint name="Z" />
            </Button>
          )}
        </Card>
      )}
    </Box>
  );
}

/** An account's open lines, cleared one after another. */
export function Desk({ account }: { account: Account }): ReactNode {
  const translate = useTranslate();
  const desk = useDesk(account.id);
  const panel = useRef<HTMLDivElement>(null);
  useDeskKeys();
  const { current } = desk;
  return (
    <Loaded query={desk.query}>
      {() => (
        <Box
          sx={{
            display: 'grid',
            gap: 2,
            alignItems: 'start',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: current && 'minmax(0, 2fr) minmax(0, 3fr)' },
          }}
        >
          <Box ref={panel} sx={{ order: { md: 1 } }}>
            {current ? (
              <LinePanel key={current.id} line={current} total={account.open.count} desk={desk} />
            ) : (
              <Card>
                <EmptyState title={translate('bank.all_done')} icon={<TaskAlt color="success" />} />
              </Card>
            )}
            <LastStep desk={desk} />
          </Box>
          {current && (
            <OpenLines desk={desk} onPick={() => panel.current?.scrollIntoView({ block: 'nearest' })} />
          )}
        </Box>
      )}
    </Loaded>
  );
}
