import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { formatDay, today } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { DialogButton } from '../../../ui/DialogButton';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { SelectInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { listPath } from '../../../editor/links/listPath';
import type { FeedAccount } from './feeds';
import { SampleDialog } from './SampleDialog';

const titleOf = ({ bank_name, account_number }: FeedAccount): string => `${bank_name} ${account_number}`;

function useFundName(): (fund: FeedAccount['funds'][number]) => string {
  const { user } = useAccess();
  return ({ name, store_name }) => (user.stores.length > 1 ? `${name} · ${store_name}` : name);
}

function AccountDialog({ account, onClose }: { account: FeedAccount; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const nameOf = useFundName();
  const { id, fund, funds, starts_on } = account;
  const editor = useEditor({
    defaultValues: { fund_id: (fund ?? funds[0])?.id ?? null, starts_on: fund ? starts_on : today() },
  });
  const save = editor.submit(
    (body) => dataProvider.put('/bank-feeds/accounts/{id}', { path: { id }, body }),
    onClose,
  );
  const offered = !fund || funds.some((one) => one.id === fund.id) ? funds : [fund, ...funds];
  return (
    <FormDialog title={titleOf(account)} size="small" onSubmit={save} {...{ editor, onClose }}>
      <Stack spacing={2}>
        <SelectInput
          name="fund_id"
          choices={offered.map((one) => ({ value: one.id, label: nameOf(one) }))}
          emptyLabel={translate('feed.not_connected')}
        />
        <DateInput name="starts_on" required helperText={translate('feed.start_hint')} />
      </Stack>
    </FormDialog>
  );
}

interface AccountRowProps {
  account: FeedAccount;
  isEditable: boolean;
  isSample: boolean;
}

/** One of SePay's accounts, and the fund that its transfers go to. */
export function AccountRow({ account, isEditable, isSample }: AccountRowProps): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const nameOf = useFundName();
  const { fund, funds, hold, starts_on } = account;
  return (
    <Box
      role="group"
      aria-label={titleOf(account)}
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: '4px 8px',
        py: 1.25,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ flex: '1 1 240px', overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600 }}>{titleOf(account)}</Typography>
        <Typography variant="body2" color="textSecondary">
          {fund ? (
            <>
              <Link
                component={RouterLink}
                underline="always"
                to={listPath('/bank-lines', { store_id: fund.store_id, fund_id: fund.id })}
              >
                {nameOf(fund)}
              </Link>
              {' · '}
              <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
                {translate('feed.from_day', { date: formatDay(starts_on) })}
              </Box>
            </>
          ) : (
            translate(funds.length > 0 ? 'feed.not_connected' : 'feed.no_fund')
          )}
        </Typography>
        {hold && (
          <Typography variant="body2" color="error">
            {translate(`feed.troubles.${hold}`)}
          </Typography>
        )}
      </Box>
      {isEditable && (fund || funds.length > 0) && (
        <DialogButton compact label={translate('feed.choose_fund')} icon={<EditOutlined />}>
          {(onClose) => <AccountDialog {...{ account, onClose }} />}
        </DialogButton>
      )}
      {isSample && fund && can('abilities-create') && (
        <DialogButton variant="text" size="small" label={translate('feed.sample')}>
          {(onClose) => <SampleDialog fundId={fund.id} onClose={onClose} />}
        </DialogButton>
      )}
    </Box>
  );
}
