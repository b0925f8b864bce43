import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { Box, Button, type ButtonProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { VoucherType } from '../../../domain/documents';
import { useAccess } from '../../providers/access';
import type { Schemas } from '../../providers/apiTypes';
import { ListPage } from '../../schema/ListPage';
import type { List, Row } from '../../schema/types';
import { IconAction } from '../../ui/IconAction';
import { useIsPhone } from '../../ui/useIsPhone';
import { NewVoucherDialog } from '../vouchers/NewVoucherDialog';
import { USUAL_PARTY } from '../vouchers/voucherForm';
import { VoucherListDialog } from '../vouchers/VoucherListDialog';

type Party = Schemas['DebtRow'];

/** A debt report. Each row opens its party's vouchers, and takes a new one of `type`. */
export function DebtPage({ list, type }: { list: List; type: VoucherType }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const isPhone = useIsPhone();
  const [viewed, setViewed] = useState<Party | null>(null);
  const [paying, setPaying] = useState<Party | null>(null);
  const partyField = USUAL_PARTY[type];
  const view = (row: Row): void => setViewed(row as Party);

  const payButton = (row: Row, look: ButtonProps): ReactNode =>
    can('abilities-create') && (
      <Button
        {...look}
        sx={{ whiteSpace: 'nowrap', minHeight: { xs: 44, sm: 0 } }}
        onClick={() => setPaying(row as Party)}
      >
        {translate(`resources.${list.name}.pay`)}
      </Button>
    );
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
      {!isPhone && (
        <IconAction label={translate(`resources.${list.name}.view`)} onClick={() => view(row)}>
          <VisibilityOutlined />
        </IconAction>
      )}
      {payButton(row, { variant: 'outlined', size: 'small' })}
    </Box>
  );

  return (
    <>
      <ListPage list={list} onOpen={view} rowActions={rowActions} />
      {viewed && (
        <VoucherListDialog
          title={viewed.name}
          type={type}
          filter={{ [partyField]: viewed.id }}
          onClose={() => setViewed(null)}
        >
          {payButton(viewed, { variant: 'contained' })}
        </VoucherListDialog>
      )}
      {paying && (
        <NewVoucherDialog
          type={type}
          preset={{
            [partyField]: paying.id,
            store_id: paying.store_id,
            name: paying.name,
            address: paying.address,
          }}
          onClose={() => setPaying(null)}
        />
      )}
    </>
  );
}
