import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { INVOICE_FORMATS, INVOICE_LIMITS } from '../../../domain/invoices';
import { saveReply } from '../../providers/files';
import { send } from '../../providers/http';
import { useToast } from '../../providers/useApi';
import { useInvoicing, type InvoiceRow } from './invoicing';

function DownloadButton({ path, body, ...button }: ButtonProps & { path: string; body: object }): ReactNode {
  const toast = useToast();
  const fetching = useMutation({
    mutationFn: async () => saveReply(await send('post', `/viettel-invoices/${path}`, { body })),
    onError: toast.failure,
  });
  // The files are kept by the provider.
  if (!useInvoicing()?.is_available) return null;
  return (
    <Button
      variant="outlined"
      startIcon={<DownloadOutlined />}
      loading={fetching.isPending}
      onClick={() => fetching.mutate()}
      {...button}
    />
  );
}

interface FileButtonsProps extends Pick<ButtonProps, 'size'> {
  /** Sales staff reach an invoice only through its order. */
  of: 'invoice' | 'order';
  id: number;
}

export function FileButtons({ of, id, size }: FileButtonsProps): ReactNode {
  const translate = useTranslate();
  const path = `${of === 'order' ? 'download' : 'download-by-id'}/${id}`;
  return INVOICE_FORMATS.map((format) => {
    const name = format.toUpperCase();
    return (
      <DownloadButton
        key={format}
        {...{ path, size }}
        body={{ format }}
        aria-label={translate('invoices.download', { name })}
      >
        {name}
      </DownloadButton>
    );
  });
}

export function BulkDownload({ records }: { records: InvoiceRow[] }): ReactNode {
  const translate = useTranslate();
  const limit = INVOICE_LIMITS.downloads;
  const isTooMany = records.length > limit;
  return (
    <DownloadButton
      path="bulk-download"
      body={{ invoice_ids: records.map(({ id }) => id) }}
      disabled={isTooMany}
    >
      {translate(isTooMany ? 'invoices.at_most' : 'invoices.download_zip', { limit })}
    </DownloadButton>
  );
}
