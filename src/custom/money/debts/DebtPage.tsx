import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { pathIfOpen } from '../../../records';
import { MergedListPage } from '../../../schema/MergedListPage';
import type { Filters, List, Row } from '../../../schema/types';
import { IconAction } from '../../../ui/IconAction';
import { AdjustButton } from '../adjustments/AdjustButton';
import { RemindButton } from '../dues/RemindButton';
import { listPath } from '../../../editor/links/listPath';
import type { PartyField } from '../../../editor/useParty';
import { VoucherListDialog } from '../vouchers/VoucherListDialog';
import { DEBT_SCREENS } from '../parties/parties';
import { PayButton } from '../vouchers/PayButton';
import { statementOf } from '../parties/statementPath';

type DebtRow = Schemas['DebtRow'];

function ByPeriodLink({ field, filters }: { field: PartyField; filters: Filters }): ReactNode {
  const translate = useTranslate();
  if (useAccess().isSalesStaff) return null;
  const to = listPath(DEBT_SCREENS[field].byPeriod, { store_id: filters.store_id });
  return (
    <Button component={Link} to={to} variant="outlined">
      {translate('debts.by_period')}
    </Button>
  );
}

const PAGE_ACTIONS: Record<PartyField, List['PageActions']> = {
  agency_id: (props) => <ByPeriodLink field="agency_id" {...props} />,
  supplier_id: (props) => <ByPeriodLink field="supplier_id" {...props} />,
};

/** A debt report. Each row opens its party's page, shows its vouchers and takes a payment. */
export function DebtPage({ list, field }: { list: List; field: PartyField }): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const [viewed, setViewed] = useState<DebtRow | null>(null);
  const { texts, voucher } = DEBT_SCREENS[field];
  const view = (row: Row): void => setViewed(row as DebtRow);

  const isRemindable = ({ debt, is_default }: DebtRow): boolean =>
    field === 'agency_id' && debt > 0 && !is_default;

  const rowActions = (row: Row): ReactNode => (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'flex-end',
        gap: 0.5,
        p: { xs: 1, sm: 0 },
      }}
    >
      {isRemindable(row as DebtRow) && <RemindButton compact agent={row as DebtRow} />}
      <IconAction label={translate(`${texts}.view`)} aria-haspopup="dialog" onClick={() => view(row)}>
        <VisibilityOutlined />
      </IconAction>
      <PayButton field={field} party={row as DebtRow} variant="outlined" size="small" />
    </Box>
  );

  return (
    <>
      <MergedListPage
        list={{
          ...list,
          mergesBy: 'contact_id',
          PageActions: PAGE_ACTIONS[field],
          rowLink: ({ id }) => pathIfOpen(access, field, id),
        }}
        onOpen={view}
        rowActions={rowActions}
        action={<AdjustButton field={field} />}
      />
      {viewed && (
        <VoucherListDialog
          title={viewed.name}
          type={voucher}
          filter={{ [field]: viewed.id }}
          onClose={() => setViewed(null)}
        >
          <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'flex-end', gap: 1 }}>
            <Button component={Link} to={statementOf(field, viewed, access.isSalesStaff)}>
              {translate('resources.statement.name')}
            </Button>
            <AdjustButton field={field} party={viewed} />
            <PayButton field={field} party={viewed} variant="contained" />
          </Box>
        </VoucherListDialog>
      )}
    </>
  );
}
