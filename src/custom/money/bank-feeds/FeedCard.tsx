import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatInstant } from '../../../../domain/dates';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction } from '../../../providers/useApi';
import { HistoryButton } from '../../../schema/history/HistoryButton';
import { ConfirmButton } from '../../../ui/ConfirmButton';
import { DialogButton } from '../../../ui/DialogButton';
import { Section } from '../../../ui/Section';
import { StatusChip, type Tone } from '../../../ui/StatusChip';
import { AccountRow } from './AccountRow';
import type { Feed } from './feeds';
import { TokenDialog } from './TokenDialog';

function stateOf({ failure, accounts }: Feed): [label: string, tone: Tone] {
  if (failure) return ['feed.states.failing', 'error'];
  if (accounts.some(({ hold }) => hold)) return ['feed.states.held', 'warning'];
  return accounts.some(({ fund }) => fund)
    ? ['feed.states.live', 'success']
    : ['feed.states.idle', 'secondary'];
}

function Actions({ feed }: { feed: Feed }): ReactNode {
  const translate = useTranslate();
  const path = { id: feed.id };
  const check = useAction(() => dataProvider.put('/bank-feeds/{id}', { path, body: {} }));
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, pt: 2, borderTop: 1, borderColor: 'divider' }}>
      <Button variant="outlined" loading={check.isPending} onClick={() => check.mutate()}>
        {translate('feed.check')}
      </Button>
      <DialogButton label={translate('feed.replace')}>
        {(onClose) => <TokenDialog feedId={feed.id} onClose={onClose} />}
      </DialogButton>
      <ConfirmButton
        danger
        label={translate('feed.disconnect')}
        message={translate('feed.disconnect_question')}
        write={() => dataProvider.remove('/bank-feeds/{id}', { path })}
      />
    </Box>
  );
}

/** One token: how it is doing, and its accounts. */
export function FeedCard({ feed, isSample }: { feed: Feed; isSample: boolean }): ReactNode {
  const translate = useTranslate();
  const { read_at, author_name, failure, failing_since, is_editable } = feed;
  const [state, tone] = stateOf(feed);
  const facts = [
    read_at ? translate('feed.read_at', { time: formatInstant(read_at) }) : translate('feed.never_read'),
    author_name && `${translate('fields.feed_author')}: ${author_name}`,
  ];
  return (
    <Section>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <Typography variant="h2">SePay</Typography>
        <Box sx={{ flexGrow: 1 }}>
          <StatusChip label={translate(state)} tone={tone} />
        </Box>
        {is_editable && <HistoryButton entity="bank_feed" id={feed.id} />}
      </Box>
      <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5, mb: 2 }}>
        {facts.filter(Boolean).join(' · ')}
      </Typography>
      {failure && (
        <Alert severity="error" role="status" sx={{ mb: 2 }}>
          {translate(`feed.troubles.${failure}`)}{' '}
          {failing_since && translate('feed.failing_since', { time: formatInstant(failing_since) })}
        </Alert>
      )}
      {feed.accounts.map((account) => (
        <AccountRow key={account.id} isEditable={is_editable} {...{ account, isSample }} />
      ))}
      {is_editable && <Actions feed={feed} />}
    </Section>
  );
}
