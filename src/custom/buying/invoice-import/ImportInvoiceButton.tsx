import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Alert, Button, DialogActions, DialogContent, Divider, Link, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { formatDay } from '../../../../domain/dates';
import { LIMITS } from '../../../../domain/limits';
import { formatMoney } from '../../../../domain/money';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { useAccess } from '../../../providers/access';
import { errorMessage, isRefusal } from '../../../providers/apiError';
import { dataProvider } from '../../../providers/dataProvider';
import { newIdempotencyKey } from '../../../providers/drafts';
import { toFormData } from '../../../providers/formData';
import { useAction } from '../../../providers/useApi';
import { DialogButton } from '../../../ui/DialogButton';
import { Modal } from '../../../ui/Modal';
import { Pager } from '../../../ui/Pager';
import { useListedStore } from '../../../ui/shownStore';
import { Fact } from '../../../editor/Fact';
import { FileChooser } from '../../../editor/sheets/FileChooser';
import { type Choice, isSettled, LineRow, type Preview, SellerRow } from './matchRows';

const PAGE_SIZE = 20;
const INVOICE_FILE = {
  accept: '.xml,.zip',
  maxBytes: LIMITS.billBytes,
  limits: 'bills.import.limits',
  tooLarge: 'bills.import.too_large',
};

/** A file, with what the user has settled so far. */
interface Upload {
  key: string;
  file: File;
  page: number;
  supplier_id?: number;
  matches: Record<number, Choice | undefined>;
}

function Heading({ invoice, storeId }: { invoice: Preview; storeId: number }): ReactNode {
  const { stores } = useAccess().user;
  const store = stores.length > 1 && stores.find(({ id }) => id === storeId);
  const translate = useTranslate();
  const { series, number, date, tax, total, buyer_tax_code, purchase_order } = invoice;
  return (
    <>
      <Stack direction="row" useFlexGap sx={{ flexWrap: 'wrap', columnGap: 4, rowGap: 1 }}>
        <Fact label={translate('bills.name')}>{[series, number, formatDay(date)].join(' · ')}</Fact>
        <Fact label={translate('fields.total_vat')}>{formatMoney(tax)}</Fact>
        <Fact label={translate('fields.total')}>{formatMoney(total)}</Fact>
        {store && <Fact label={translate('fields.store_id')}>{store.name}</Fact>}
        {purchase_order && <Fact label={translate('fields.purchase_order_id')}>{purchase_order.code}</Fact>}
      </Stack>
      {!buyer_tax_code && <Alert severity="warning">{translate('bills.import.no_buyer')}</Alert>}
    </>
  );
}

function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const navigate = useNavigate();
  const storeId = useListedStore();
  const [upload, setUpload] = useState<Upload>();
  const { key, file, page = 1, supplier_id, matches = {} } = upload ?? {};
  const form = () => toFormData({ store_id: storeId, supplier_id, matches: JSON.stringify(matches), file });
  const create = useAction(
    () => dataProvider.act('/receipt/import-invoice', { body: form(), idempotencyKey: key }),
    ({ data }) => void navigate(`${DOCUMENT_SCREENS.stock_in.editorPath}/${data.id}`),
  );
  // As a query, it is read again when a product or a unit has been added.
  const preview = useQuery({
    queryKey: ['invoice preview', key, supplier_id, matches],
    queryFn: async () => ({
      key,
      ...(await dataProvider.act('/receipt/import-invoice/preview', { body: form() })),
    }),
    enabled: file !== undefined && !create.isPending && !create.isSuccess,
    placeholderData: (former) => (former?.key === key ? former : undefined),
    gcTime: 0,
  });
  const invoice = preview.data?.data;
  const change = (patch: Partial<Upload>): void => setUpload(upload && { ...upload, ...patch });
  const lines = invoice?.lines ?? [];
  const open = lines.filter((line) => !isSettled(line)).length;
  const showOpen = (): void =>
    change({ page: Math.floor(lines.findIndex((line) => !isSettled(line)) / PAGE_SIZE) + 1 });

  return (
    <Modal title={translate('bills.import.name')} size="large" onClose={onClose}>
      <DialogContent dividers>
        <Stack spacing={2} useFlexGap>
          <div>
            <FileChooser
              kind={INVOICE_FILE}
              file={file}
              choose={(chosen) => setUpload({ key: newIdempotencyKey(), file: chosen, page: 1, matches: {} })}
              isReading={preview.isFetching}
              isWriting={create.isPending}
              refusal={preview.error ? errorMessage(preview.error) : undefined}
            />
          </div>
          {preview.isError && !isRefusal(preview.error) && (
            <Button onClick={() => void preview.refetch()}>{translate('actions.retry')}</Button>
          )}
          {invoice && <Heading {...{ invoice, storeId }} />}
          {invoice && (
            <Stack spacing={1.5} divider={<Divider />}>
              <SellerRow {...{ invoice, storeId }} choose={(id) => change({ supplier_id: id })} />
              {lines.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((line) => (
                <LineRow
                  key={line.number}
                  {...{ line, storeId }}
                  choose={(choice) => change({ matches: { ...matches, [line.number]: choice } })}
                />
              ))}
            </Stack>
          )}
          {lines.length > PAGE_SIZE && (
            <Pager
              page={page}
              count={Math.ceil(lines.length / PAGE_SIZE)}
              onChange={(next) => change({ page: next })}
            />
          )}
        </Stack>
      </DialogContent>
      <DialogActions>
        {open > 0 && (
          <Link component="button" variant="body2" color="warning" onClick={showOpen} sx={{ mr: 'auto' }}>
            {translate('bills.import.open', { count: open })}
          </Link>
        )}
        <Button color="secondary" onClick={onClose}>
          {translate('actions.cancel')}
        </Button>
        <Button
          variant="contained"
          disabled={!invoice?.supplier_id || open > 0 || preview.isFetching}
          loading={create.isPending}
          onClick={() => create.mutate()}
        >
          {translate('bills.import.create')}
        </Button>
      </DialogActions>
    </Modal>
  );
}

export function ImportInvoiceButton(): ReactNode {
  const translate = useTranslate();
  if (!useAccess().can('inventory-create')) return null;
  return (
    <DialogButton label={translate('bills.import.name')} icon={<UploadFileOutlined />}>
      {(onClose) => <ImportDialog onClose={onClose} />}
    </DialogButton>
  );
}
