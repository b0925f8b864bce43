import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { ListPage } from '../../../schema/ListPage';
import { DialogButton } from '../../../ui/DialogButton';
import { balances, ledger, moves, stock } from './lists';
import { MoveButton, RowMoveButton } from './MoveButton';
import { OpeningImportDialog } from './OpeningImportDialog';

function ImportButton(): ReactNode {
  const translate = useTranslate();
  return (
    useAccess().can('debt-update') && (
      <DialogButton label={translate('containers.import.name')} icon={<UploadFileOutlined />}>
        {(onClose) => <OpeningImportDialog onClose={onClose} />}
      </DialogButton>
    )
  );
}

const importable = { ...balances, PageActions: ImportButton };

export function BalancesPage(): ReactNode {
  return (
    <ListPage
      list={importable}
      action={<MoveButton holder="agency_id" variant="contained" />}
      rowActions={(row) => <RowMoveButton balance={row as Schemas['ContainerBalance']} />}
    />
  );
}

export function StockPage(): ReactNode {
  return <ListPage list={stock} action={<MoveButton holder="own" variant="contained" />} />;
}

export function MovesPage(): ReactNode {
  return <ListPage list={moves} action={<MoveButton holder="agency_id" variant="contained" />} />;
}

export function LedgerPage(): ReactNode {
  return <ListPage list={ledger} />;
}
