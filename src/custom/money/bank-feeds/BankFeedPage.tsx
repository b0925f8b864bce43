import SyncOutlined from '@mui/icons-material/SyncOutlined';
import { Alert, Card, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useApiQuery } from '../../../providers/useApi';
import { DialogButton } from '../../../ui/DialogButton';
import { PageHeader } from '../../../ui/PageHeader';
import { useOneStore } from '../../../ui/shownStore';
import { EmptyState, Loaded } from '../../../ui/states';
import { FeedCard } from './FeedCard';
import { TokenDialog } from './TokenDialog';

/** The SePay connections of the business of the store in the header. */
export function BankFeedPage(): ReactNode {
  const translate = useTranslate();
  const storeId = useOneStore();
  const query = useApiQuery('/bank-feeds', {
    query: { store_id: storeId },
    pollWhile: ({ data }) => data.feeds.length > 0,
  });
  return (
    <Stack sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={translate('fields.bank_feed')} />
      <Loaded query={query}>
        {({ data: { feeds, is_available, is_sample, can_connect } }) => {
          const isFirst = feeds.length === 0;
          const connect = is_available && can_connect && (
            <DialogButton
              variant={isFirst ? 'contained' : 'text'}
              label={translate(isFirst ? 'feed.connect' : 'feed.connect_another')}
              sx={{ alignSelf: 'start' }}
            >
              {(onClose) => <TokenDialog {...{ storeId, onClose }} />}
            </DialogButton>
          );
          const notes = [
            isFirst && !is_available && 'feed.troubles.off',
            !can_connect && 'feed.owners_only',
            is_sample && 'feed.sample_note',
          ].filter((note) => note !== false);
          return (
            <Stack spacing={2} useFlexGap>
              {notes.map((note) => (
                <Alert key={note} severity="info" role="note">
                  {translate(note)}
                </Alert>
              ))}
              {feeds.map((feed) => (
                <FeedCard key={feed.id} feed={feed} isSample={is_sample} />
              ))}
              {isFirst ? (
                <Card>
                  <EmptyState
                    title={translate('feed.none')}
                    hint={translate('feed.none_hint')}
                    icon={<SyncOutlined />}
                  >
                    {connect}
                  </EmptyState>
                </Card>
              ) : (
                connect
              )}
            </Stack>
          );
        }}
      </Loaded>
    </Stack>
  );
}
