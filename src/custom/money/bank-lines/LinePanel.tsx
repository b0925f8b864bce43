import KeyboardArrowDown from '@mui/icons-material/KeyboardArrowDown';
import KeyboardArrowUp from '@mui/icons-material/KeyboardArrowUp';
import { Alert, Box, Button, Card, DialogContent, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction } from '../../../providers/useApi';
import { IconAction } from '../../../ui/IconAction';
import { Modal } from '../../../ui/Modal';
import { KeyHint } from '../../../editor/shortcuts';
import { LineFacts } from './LineFacts';
import { SplitDialog } from './SplitDialog';
import { Suggestions } from './Suggestions';
import { TargetBox } from './TargetBox';
import { mayPost, TARGET_KEYS, TARGET_KINDS, type Line, type TargetKind } from './types';
import type { DeskState } from './useDesk';

interface PanelProps {
  line: Line;
  desk: DeskState;
}

function Steps({ line, desk: { lines, select }, total }: PanelProps & { total: number }): ReactNode {
  const translate = useTranslate();
  const at = lines.indexOf(line);
  const step = (by: number, key: string, label: string, icon: ReactNode): ReactNode => (
    <IconAction
      label={translate(label)}
      aria-keyshortcuts={key}
      onClick={() => select(lines.at((at + by) % lines.length) ?? line)}
    >
      {icon}
    </IconAction>
  );
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', mr: -1 }}>
      <Typography variant="body2" color="textSecondary" sx={{ mr: 0.5, whiteSpace: 'nowrap' }}>
        {at + 1} / {formatQuantity(Math.max(total, lines.length))}
      </Typography>
      {step(-1, 'ArrowUp', 'bank.previous', <KeyboardArrowUp />)}
      {step(1, 'ArrowDown', 'bank.next', <KeyboardArrowDown />)}
    </Box>
  );
}

/** The code's reason may have passed, as when its order has been approved since. */
function Reason({ line: { reason, fund_id } }: { line: Line }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const retry = useAction(async () => {
    const { data } = await dataProvider.act('/bank-lines/retry', { body: { fund_id } });
    return { message: translate('bank.retried', { matched: data.matched }) };
  });
  if (!reason) return null;
  const action = (reason === 'order_is_draft' || reason === 'code_is_waiting') && can('abilities-create') && (
    <Button color="inherit" size="small" loading={retry.isPending} onClick={() => retry.mutate()}>
      {translate('actions.retry')}
    </Button>
  );
  return (
    <Alert
      severity={reason === 'reopened' ? 'info' : 'warning'}
      role="note"
      action={action || undefined}
      sx={{ mt: 1, py: 0 }}
    >
      {translate(`fields.${reason}`)}
    </Alert>
  );
}

function Choices({ line, desk }: PanelProps): ReactNode {
  const translate = useTranslate();
  const [asked, ask] = useState<TargetKind | 'split' | null>(null);
  const close = (): void => ask(null);
  const choice = (name: TargetKind | 'split' | 'ignore', key: string, onClick: () => void): ReactNode => (
    <Button
      key={name}
      variant="outlined"
      color="secondary"
      size="small"
      aria-keyshortcuts={key}
      aria-haspopup={name === 'ignore' ? undefined : 'dialog'}
      disabled={!mayPost(line) && name !== 'voucher_id' && name !== 'ignore'}
      onClick={onClick}
      sx={{ minHeight: { xs: 44, sm: 34 }, whiteSpace: 'normal', lineHeight: 1.2 }}
    >
      {translate(`bank.targets.${name}`)}
      <KeyHint name={key} />
    </Button>
  );
  return (
    <>
      <Box
        sx={{
          display: 'grid',
          gap: 1,
          mt: 1.5,
          gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' },
        }}
      >
        {TARGET_KINDS.map((kind) => choice(kind, TARGET_KEYS[kind], () => ask(kind)))}
        {choice('split', 'T', () => ask('split'))}
        {choice('ignore', 'I', () => desk.take({ verb: 'ignore', id: line.id }))}
      </Box>
      {asked === 'split' && <SplitDialog line={line} onClose={close} onDone={desk.noteDone} />}
      {asked && asked !== 'split' && (
        <Modal title={translate(`bank.targets.${asked}`)} size="small" onClose={close}>
          <DialogContent dividers sx={{ minHeight: 380 }}>
            <LineFacts line={line} />
            <TargetBox
              kind={asked}
              line={line}
              label={translate(`bank.targets.${asked}`)}
              helperText={translate('bank.pick_hint')}
              autoFocus
              value={null}
              onChange={(target) =>
                target !== null && desk.take({ verb: 'match', id: line.id, body: { [asked]: target } })
              }
              sx={{ mt: 2 }}
            />
          </DialogContent>
        </Modal>
      )}
    </>
  );
}

/** One open line, with what it may be and every way to book it. */
export function LinePanel({ line, desk, total }: PanelProps & { total: number }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  return (
    <Card
      component="section"
      aria-label={translate('fields.bank_line')}
      aria-busy={desk.isBusy}
      sx={{ p: 2 }}
    >
      <LineFacts line={line} corner={<Steps {...{ line, desk, total }} />} />
      <Reason line={line} />
      {can('abilities-create') && (
        <>
          <Suggestions line={line} onTake={(body) => desk.take({ verb: 'match', id: line.id, body })} />
          <Choices {...{ line, desk }} />
        </>
      )}
    </Card>
  );
}
